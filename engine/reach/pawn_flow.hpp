#pragma once

#include "engine/reach/confinement.hpp"

namespace korol {

/// Whether each pawn can be given a home file of its own, no more files away than it has advanced ranks, with at
/// most so many captures in all. Requires at most 8 pawns, none on a back rank.
bool pawns_fit_home_files(SquareSet pawns, Color side, int captures);

/// False only if no way exists for both sides' pawns to cross the files, die and promote so as to leave this board.
/// It spends `steps`, and gives the benefit of the doubt when they run out.
bool pawn_flow_may_exist(const Board& board, const ByColor<Census>& census, int& steps);

}  // namespace korol
