#pragma once

#include "engine/chess/position.hpp"

// Draws that a network of this size does not learn, since a single square decides them. A test holds each rule to the
// tables, for every position of up to five men that it covers.

namespace korol {

/// Against a rook's pawn, or several on that file, the king is in the corner, and no bishop can drive it out.
bool faces_corner_fortress(const Position& position);
/// A queen faces a rook that has a post beside its pawn, and that rook cuts the queen's king off.
bool faces_rook_fortress(const Position& position);
/// A rook stands before its own rook's pawn, and the other rook ties it down: Vancura's defence from the side, or from
/// behind once the pawn is on the seventh rank.
bool faces_vancura(const Position& position);

/// Whether the side to move certainly cannot win. It may even lose.
inline bool faces_fortress(const Position& position) {
    const Board& board = position.board();
    const SquareSet army = board.men(position.turn()) - board.men(Role::king) - board.men(Role::bishop);
    const SquareSet rook_pawns = board.men(Role::pawn) & (SquareSet::file(0) | SquareSet::file(7));
    if ((army - rook_pawns).empty()) return faces_corner_fortress(position);
    return board.occupied().size() == 5 && (faces_rook_fortress(position) || faces_vancura(position));
}

}  // namespace korol
