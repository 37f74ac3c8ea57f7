#pragma once

#include "engine/reach/prove/pawn_plan.hpp"

// The prover's fourth stage: which piece came from where.

namespace korol {

struct PieceMatching {
    /// For each piece on the board: its home, or the square that it promoted on.
    BySquare<Square> goals{};
    /// The homes that nobody goes to. Their pieces were taken by pieces.
    SquareSet vacant_homes;
};

/// Also fills in the plan's victims. `unmoved` are the men that castling rights hold in place.
std::optional<PieceMatching> match_pieces(const Board& board, SquareSet unmoved, PawnPlan& plan, Rng& rng);

}  // namespace korol
