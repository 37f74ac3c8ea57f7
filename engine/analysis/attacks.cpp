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

Pressure pressure_on(const Board& board, Color side, Square square) {
    const SquareSet direct = board.attackers(side, square);
    SquareSet all = direct;
    for (SquareSet known; known != all;) {
        known = all;
        all |= board.attackers(side, square, board.occupied() - known);
    }

    Pressure pressure{.direct = direct, .behind = all - direct, .pinned = {}};
    for (const Square man : all) {
        if (pinners_of(board, man).any()) pressure.pinned |= man;
    }
    return pressure;
}

}  // namespace korol
