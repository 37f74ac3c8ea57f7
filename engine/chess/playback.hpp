#pragma once

#include "engine/chess/play.hpp"

namespace korol {

/// Plays the moves of a game on a playable diagram, quickly. Nothing foretells which move takes or is a pawn's, so it
/// has no branch for that, and it leaves all but the board behind until `settle`.
class Playback {
public:
    explicit Playback(Diagram& diagram) : diagram_(diagram), turn_(diagram.turn), clock_(diagram.clock) {}

    [[nodiscard]] const Board& board() const { return diagram_.board; }
    [[nodiscard]] Color turn() const { return turn_; }
    [[nodiscard]] int move_number() const {
        return std::min(diagram_.move_number + (plies_ + index(diagram_.turn)) / 2, largest_counter);
    }

    /// For a move of that man which is no castling, promotion or capture en passant.
    [[gnu::always_inline]] void play_plain(Piece piece, Square from, Square to) {
        const SquareSet resets = (board().men(Role::pawn) | board().men(opposite(piece.color))) & (from | to);
        clock_ = (clock_ + 1) & -int{resets.empty()};
        last_ = from | to;
        touched_ |= last_;
        ++plies_;
        diagram_.board.move(piece, from, to);
        turn_ = opposite(piece.color);
    }

    /// `Move::none()` is a null move.
    [[gnu::always_inline]] void play(Move move) {
        if (move && move.kind() == Move::Kind::plain) [[likely]]
            return play_plain({turn_, board().role_on(move.from())}, move.from(), move.to());
        settle();
        move ? make_move(diagram_, move, [](Piece /*piece*/, Square /*square*/) {}) : pass_turn(diagram_);
        turn_ = diagram_.turn;
        clock_ = diagram_.clock;
    }

    /// Brings the whole diagram up to date.
    [[gnu::always_inline]] const Diagram& settle() {
        if (plies_ == 0) return diagram_;
        diagram_.move_number = move_number();
        diagram_.turn = turn_;
        diagram_.clock = std::min(clock_, largest_counter);
        diagram_.castling -= touched_;
        for (const Color side : colors) {
            if (touched_.meets(board().men(side, Role::king))) diagram_.castling -= SquareSet::rank(side, 0);
        }
        const bool has_passed = last_.meets(board().men(Role::pawn)) && last_.meets(SquareSet{last_.bits() << 16});
        diagram_.en_passant = has_passed ? std::optional{last_.first() + 8} : std::nullopt;
        plies_ = 0;
        touched_ = {};
        return diagram_;
    }

private:
    Diagram& diagram_;
    Color turn_;
    int clock_;
    // Since it was last settled.
    int plies_ = 0;
    /// The squares of all those moves, and of the last.
    SquareSet touched_, last_;
};

}  // namespace korol
