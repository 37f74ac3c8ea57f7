#pragma once

#include "engine/chess/diagram.hpp"

namespace korol {

/// While each pawn has made at most one move and every piece but the knights is held to two squares of a line, each
/// move changes the colour of one man's square. The colours then tell whose turn it is, and this says if it is not.
bool has_wrong_parity(const Diagram& diagram, SquareSet walls);

}  // namespace korol
