#include "engine/analysis/attacks.hpp"

namespace korol {

SquareSet pinners_of(const Board& board, Square square) {
    const Color side = board.color_on(square);
    if (!board.men(side, Role::king).single()) return {};
    const Square king = board.king(side);
    for (const Square slider : board.sliders_aimed_at(opposite(side), king)) {
        if ((between(king, slider) & board.occupied()) == SquareSet{square}) return SquareSet{slider};
    }
    return {};
}

ManReport report_man(const Board& board, Square square) {
    const Piece piece = board.piece_on(square);
    const Color them = opposite(piece.color);
    const SquareSet attacked = board.attacks_from(square);
    return {.square = square,
            .piece = piece,
            .attacks = attacked,
            .enemies_attacked = attacked & board.men(them),
            .defends = attacked & board.men(piece.color),
            .behind_king = attacks(piece, square, board.occupied() - board.men(them, Role::king)) - attacked,
            .pinned_by = pinners_of(board, square),
            .attacked_by = board.attackers(them, square),
            .defended_by = board.attackers(piece.color, square)};
}

SquareSet pinned_men(const Board& board) {
    SquareSet pinned;
    for (const Color side : colors) {
        if (board.men(side, Role::king).single()) pinned |= king_safety(board, side).pinned;
    }
    return pinned;
}

Pressure pressure_on(const Board& board, Color side, Square square, SquareSet pinned) {
    const SquareSet direct = board.attackers(side, square);
    SquareSet all = direct;
    for (SquareSet known; known != all;) {
        known = all;
        all |= board.attackers(side, square, board.occupied() - known);
    }
    return {.direct = direct, .behind = all - direct, .pinned = all & pinned};
}

}  // namespace korol
