#pragma once

#include "engine/chess/diagram.hpp"

// Men that each have a way home may still be in each other's way, as the tiles of a sliding puzzle are.

namespace korol {

/// Takes back the moves of the men on the three ranks at one side's end, in any order and heedless of turns and checks.
/// Returns men that can neither all leave nor all go home. Empty if there are none, or if that takes too long to tell.
SquareSet find_caged(const Diagram& diagram, Color end, SquareSet walls);

}  // namespace korol
