#pragma once

// Part of kernels.cpp: gathers positions from many parents, so that every lane is busy when their moves are counted.

#include "engine/cpu/lane_counter.hpp"

namespace korol {
namespace {

/// Sums the legal moves of the positions that it is given. `Replier` is to move in all of them.
template <Color Replier>
class ChildQueue {
public:
    /// Adds the position after the man on `from` goes to `to`, and stands there as `role`.
    void push(const Position& parent, Square from, Square to, Role role) {
        const Board& board = parent.board();
        const SquareSet untouched = ~(from | to);
        const std::size_t slot = size_++;
        ours_[slot] = (board.men(Replier) & untouched).bits();
        theirs_[slot] = ((board.men(opposite(Replier)) & untouched) | to).bits();
        pawns_[slot] = moved(board.men(Role::pawn) & untouched, to, role == Role::pawn);
        knights_[slot] = moved(board.men(Role::knight) & untouched, to, role == Role::knight);
        diagonal_[slot] = moved(board.diagonal_sliders() & untouched, to, slides_diagonally(role));
        straight_[slot] = moved(board.straight_sliders() & untouched, to, slides_straight(role));
        kings_[slot] = moved(board.men(Role::king) & untouched, to, role == Role::king);
        castling_[slot] = (parent.diagram().castling & untouched).bits();
    }

    void push_castling(const Position& parent, Castling castling) {
        push(parent, castling.king, castling.king_target(), Role::king);
        const std::size_t slot = size_ - 1;
        const std::uint64_t rook_moves = (castling.rook | castling.rook_target()).bits();
        theirs_[slot] ^= rook_moves;
        straight_[slot] ^= rook_moves;
    }

    /// Makes room for all the children of one more parent.
    void make_room() {
        if (size_ >= batch) flush();
    }

    std::uint64_t total() {
        flush();
        std::uint64_t sum = 0;
        for (std::size_t lane = 0; lane < lane_count; ++lane) sum += totals_[lane];
        return sum;
    }

private:
    static constexpr std::size_t batch = 128;
    using Column = std::array<std::uint64_t, batch + max_moves + lane_count>;

    static std::uint64_t moved(SquareSet men, Square to, bool arrives) {
        return men.bits() | std::uint64_t{arrives} << index(to);
    }

    [[gnu::noinline, gnu::flatten]] void flush() {
        // The spare lanes get empty boards, which have no moves.
        for (Column* column : {&ours_, &theirs_, &pawns_, &knights_, &diagonal_, &straight_, &kings_, &castling_})
            std::fill_n(&(*column)[size_], lane_count, 0);
        for (std::size_t slot = 0; slot < size_; slot += lane_count) {
            const LaneBoards boards{load_lanes(&ours_[slot]),     load_lanes(&theirs_[slot]),
                                    load_lanes(&pawns_[slot]),    load_lanes(&knights_[slot]),
                                    load_lanes(&diagonal_[slot]), load_lanes(&straight_[slot]),
                                    load_lanes(&kings_[slot]),    load_lanes(&castling_[slot])};
            totals_ += LaneCounter<Replier>{boards}.count();
        }
        size_ = 0;
    }

    Lanes totals_{};
    /// Uninitialised: clearing them would take longer than counting a small tree.
    Column ours_, theirs_, pawns_, knights_, diagonal_, straight_, kings_, castling_;
    std::size_t size_ = 0;
};

}  // namespace
}  // namespace korol
