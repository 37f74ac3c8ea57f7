#pragma once

#include "engine/reach/refute/confinement.hpp"

// The rule pawn-flow: too few men are missing for both sides' pawns to pass each other and promote.

namespace korol {

/// False only if no way exists for both sides' pawns to cross the files, die and promote so as to leave this board.
/// It spends `steps`, and gives the benefit of the doubt when they run out.
bool pawn_flow_may_exist(const Board& board, const ByColor<Census>& census, int& steps);

}  // namespace korol
