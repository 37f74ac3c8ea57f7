#pragma once

// Part of kernels.cpp: finds the moves that might matter to the other king.

#include "engine/cpu/kernel_prelude.hpp"

namespace korol {
namespace {

/// A move that takes nothing, and neither starts nor ends on a square that is sensitive for its man, gives no check,
/// makes or lifts no pin, and leaves the steps and castlings of the other king as they were.
template <Color Mover>
class KingZone {
public:
    explicit KingZone(const Position& position) {
        const Board& board = position.board();
        const Square king = board.king(replier);
        const SquareSet steps = king_attacks(king) - board.men(replier);

        SquareSet zone = steps;
        for (const Square rook : position.castling_rooks(replier)) {
            const Castling castling{king, rook};
            if (castling.clearance().meets(board.men(replier))) continue;
            zone |= castling.king_path();
            for_all_ |= castling.clearance();
        }
        watch_king(board, king);
        for (const Square square : zone) watch(board, square);
        by_role_[Role::pawn] = pawn_attacks(replier, zone | king);
        by_role_[Role::queen] = by_role_[Role::bishop] | by_role_[Role::rook];

        king_moves_ = (steps - guarded_).size();
        for (const Square rook : position.castling_rooks(replier)) {
            const Castling castling{king, rook};
            king_moves_ += int{!castling.clearance().meets(board.occupied()) && !castling.king_path().meets(guarded_)};
        }
    }

    [[nodiscard]] SquareSet sensitive(Role role) const { return for_all_ | by_role_[role]; }
    /// The replier's pinned men.
    [[nodiscard]] SquareSet pinned() const { return pinned_; }
    /// The replier's king moves, castling included.
    [[nodiscard]] int king_moves() const { return king_moves_; }

private:
    static constexpr Color replier = opposite(Mover);

    void watch_king(const Board& board, Square king) {
        // A slider checks from where the king sees it, and pins from behind one more of the king's men.
        const SquareSet occupied = board.occupied();
        const SquareSet shields = board.men(replier) & attacks({replier, Role::queen}, king, occupied);
        by_role_[Role::knight] = knight_attacks(king);
        by_role_[Role::bishop] = bishop_attacks(king, occupied - shields);
        by_role_[Role::rook] = rook_attacks(king, occupied - shields);

        for (const Square slider : board.sliders_aimed_at(Mover, king)) {
            const SquareSet line = between(king, slider);
            const SquareSet own = line & board.men(Mover);
            const SquareSet theirs = line & board.men(replier);
            if (own.several() || theirs.several()) continue;
            for_all_ |= line;
            if (own.empty()) pinned_ |= theirs;
        }
    }

    void watch(const Board& board, Square square) {
        by_role_[Role::knight] |= knight_attacks(square);
        by_role_[Role::bishop] |= bishop_attacks(square, board.occupied());
        by_role_[Role::rook] |= rook_attacks(square, board.occupied());
        by_role_[Role::king] |= king_attacks(square);

        if (board.leapers_attacking(Mover, square).any()) guarded_ |= square;
        for (const Square slider : board.sliders_aimed_at(Mover, square)) {
            const SquareSet line = between(square, slider);
            const SquareSet blockers = line & board.occupied();
            if (blockers.several() || blockers.meets(board.men(replier))) continue;
            for_all_ |= line;
            if (blockers.empty()) guarded_ |= square;
        }
    }

    ByRole<SquareSet> by_role_{};
    SquareSet for_all_, guarded_, pinned_;
    int king_moves_ = 0;
};

}  // namespace
}  // namespace korol
