#pragma once

#include "engine/chess/board.hpp"

// How safe a man stands, at a glance. Each requires a man on the square.

namespace korol::tactics {

/// The king's is beyond all the others'.
inline int worth(const Board& board, Square square) {
    return board.role_on(square) == Role::king ? 100 : points[board.role_on(square)];
}

inline SquareSet enemies_of(const Board& board, Square square) {
    return board.attackers(opposite(board.color_on(square)), square);
}

/// Those that protect it. That includes a slider that is screened only by the man who would capture.
inline SquareSet guards_of(const Board& board, Square square) {
    return board.attackers(board.color_on(square), square, board.occupied() - enemies_of(board, square));
}

inline bool is_loose(const Board& board, Square square) { return guards_of(board, square).empty(); }

/// It is attacked, and either unprotected or worth more than an attacker.
inline bool is_en_prise(const Board& board, Square square) {
    for (const Square enemy : enemies_of(board, square)) {
        if (is_loose(board, square) || worth(board, enemy) < worth(board, square)) return true;
    }
    return false;
}

}  // namespace korol::tactics
