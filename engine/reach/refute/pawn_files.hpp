#pragma once

#include "engine/chess/square_set.hpp"

// The rule pawn-files: each pawn comes from a file of its own, and changes its file only by a capture.

namespace korol {

/// Whether each pawn can be given a home file of its own, no more files away than it has advanced ranks, with at
/// most so many captures in all. Requires at most 8 pawns, none on a back rank.
bool pawns_fit_home_files(SquareSet pawns, Color side, int captures);

}  // namespace korol
