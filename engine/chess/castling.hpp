#pragma once

#include "engine/chess/board.hpp"
#include "engine/chess/move.hpp"

namespace korol {

enum class Wing : std::uint8_t { king, queen };
inline constexpr std::array wings{Wing::king, Wing::queen};

/// The geometry of one castling, in standard chess or Chess960.
struct Castling {
    Square king, rook;

    static constexpr Castling standard(Color side, Wing wing) {
        return {relative(side, Square::e1), relative(side, wing == Wing::king ? Square::h1 : Square::a1)};
    }
    static constexpr Castling of(Move move) { return {move.from(), move.to()}; }

    [[nodiscard]] constexpr Move move() const { return {king, rook, Move::Kind::castling}; }
    [[nodiscard]] constexpr Wing wing() const { return rook > king ? Wing::king : Wing::queen; }
    [[nodiscard]] constexpr Square king_target() const { return square_at(rook > king ? 6 : 2, rank_of(king)); }
    [[nodiscard]] constexpr Square rook_target() const { return square_at(rook > king ? 5 : 3, rank_of(king)); }
    [[nodiscard]] constexpr bool is_standard() const {
        return file_of(king) == 4 && (file_of(rook) == 0 || file_of(rook) == 7);
    }

    /// The squares that the king crosses or lands on. None may be attacked.
    [[nodiscard]] SquareSet king_path() const { return between(king, king_target()) | king_target(); }
    /// The squares that must be empty.
    [[nodiscard]] SquareSet clearance() const {
        return (king_path() | between(rook, rook_target()) | rook_target()) - king - rook;
    }

    /// Both men are lifted first: in Chess960 the rook may be all that shields the king's target.
    [[nodiscard]] SquareSet attackers_on_path(const Board& board, Square square) const {
        return board.attackers(opposite(board.color_on(king)), square, board.occupied() - king - rook);
    }

    /// Requires the right, and a king that is not in check.
    [[nodiscard]] bool is_open(const Board& board) const {
        if (clearance().meets(board.occupied())) return false;
        for (const Square square : king_path()) {
            if (attackers_on_path(board, square).any()) return false;
        }
        return true;
    }
};

/// The side's rooks in their corners, if its one king is at home too.
inline SquareSet rooks_at_home(const Board& board, Color side) {
    if (board.men(side, Role::king) != SquareSet{relative(side, Square::e1)}) return {};
    return board.men(side, Role::rook) & (relative(side, Square::a1) | relative(side, Square::h1));
}

/// The squares of the king's rank on one side of it.
inline SquareSet wing_squares(Square king, Wing wing) {
    return ray(king, square_at(wing == Wing::king ? 7 : 0, rank_of(king)));
}

/// Where the moving man ends up, which for castling is not `move.to()`.
constexpr Square destination(Move move) { return move.is_castling() ? Castling::of(move).king_target() : move.to(); }

}  // namespace korol
