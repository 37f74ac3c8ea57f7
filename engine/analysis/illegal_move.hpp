#pragma once

#include "engine/chess/position.hpp"

namespace korol {

/// Why a man cannot go somewhere.
struct Objection {
    /// The later a kind stands here, the nearer the move came to being legal.
    enum class Kind : std::uint8_t {
        no_man,
        other_side,
        wrong_shape,
        nothing_to_take,
        blocked,
        own_piece,
        unsafe_for_king,
        pinned,
        leaves_check,
        exposes_king,
    };

    Kind kind;
    Square from, to;
    /// The men responsible.
    SquareSet by{};
};

/// Requires that no legal move goes from `from` to `to`. Castling has `judge_castling`.
Objection object_to(const Position& position, Square from, Square to);

/// Where a man could move or take on an empty board. Castling is left out.
SquareSet usual_targets(Piece piece, Square from);
/// The squares that a man could go to if its own king did not matter. Castling is left out.
SquareSet pseudo_legal_targets(const Position& position, Square from);

}  // namespace korol
