#pragma once

#include "engine/chess/position.hpp"

namespace korol {

MoveList legal_moves(const Position& position);

/// The legal moves that start in `from` and end in `to`. Castling ends on its rook.
MoveList legal_moves(const Position& position, SquareSet from, SquareSet to = SquareSet::all());

/// The legal moves of the men in `from`, of either side. A man of the waiting side moves as if it were its turn,
/// but never takes the king or en passant.
MoveList moves_of(const Position& position, SquareSet from);

/// The same for one king, as sets.
struct KingTargets {
    Square king;
    SquareSet steps, castling_rooks;
};
/// It needs no `Position`, but requires a playable diagram that claims no right without its men.
KingTargets king_targets(const Diagram& diagram, Color side);

/// The legal captures and promotions.
MoveList noisy_moves(const Position& position);
/// All other legal moves.
MoveList quiet_moves(const Position& position);

inline bool is_noisy(const Position& position, Move move) { return position.is_capture(move) || move.is_promotion(); }

/// The men of one role that can legally go to a square by a plain move or a promotion. It is much quicker than a list.
SquareSet legal_origins(const Position& position, Role role, Square to);

/// Safe for any move at all, such as one from a hash table.
bool is_legal(const Position& position, Move move);
bool has_legal_move(const Position& position);

}  // namespace korol
