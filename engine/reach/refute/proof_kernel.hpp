#pragma once

#include "engine/reach/refute/confinement.hpp"

// A proof kernel is a game with nothing left of it but the captures that involve a pawn, and the order of the pawns on
// each file. The idea is Peter Österlund's.

namespace korol {

/// False only if no kernel leads to the pawns of the board, and to the promotions that its pieces need. It uses up
/// steps, and gives the benefit of the doubt when they run out.
bool proof_kernel_may_exist(const Board& board, SquareSet walls, const ByColor<Census>& census, int& steps);

}  // namespace korol
