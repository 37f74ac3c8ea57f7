#pragma once

// Part of kernels.cpp: walks the move tree, and sends each move of the last but one ply the cheapest way.

#include "engine/cpu/child_queue.hpp"
#include "engine/cpu/reply_model.hpp"

namespace korol {
namespace {

[[gnu::noinline, gnu::flatten]] std::uint64_t count_moves(const Position& position) {
    MoveCounter counter;
    visit_moves(position, {}, counter);
    return static_cast<std::uint64_t>(counter.count);
}

/// A move visitor. Calm moves go to the reply model and most others to the lanes. The rare rest are simply played.
template <Color Mover>
struct MoveSorter {
    const Position& position;
    ChildQueue<opposite(Mover)>& queue;
    ReplyModel<Mover> model;
    std::uint64_t played = 0;

    void piece(Role role, Square from, SquareSet targets) {
        if (targets.empty()) return;
        for (const Square to : model.absorb(role, from, targets)) queue.push(position, from, to, role);
    }

    void pawns(int step, SquareSet targets) {
        if (step == 2 * forward_step(Mover)) {
            const SquareSet allow_en_passant = targets & position.board().men(opposite(Mover), Role::pawn).beside();
            for (const Square to : allow_en_passant) special({to - step, to});
            targets -= allow_en_passant;
        }
        for (const Square to : targets& back_ranks) {
            for (const Role role : promotion_roles) queue.push(position, to - step, to, role);
        }
        targets -= back_ranks;
        if (step % 8 != 0) {
            for (const Square to : targets) queue.push(position, to - step, to, Role::pawn);
            return;
        }
        for (const Square to : model.absorb_pushes(step, targets)) piece(Role::pawn, to - step, SquareSet{to});
    }

    void special(Move move) {
        if (move.is_castling() && Castling::of(move).is_standard()) {
            queue.push_castling(position, Castling::of(move));
        } else {
            played += count_moves(position.after(move));
        }
    }
};

/// `Mover` plays the last ply but one.
template <Color Mover>
class LeafCounter {
public:
    /// Requires a depth of at least 2.
    static std::uint64_t count(const Position& position, int depth) {
        LeafCounter counter;
        counter.walk(position, depth);
        return counter.total_ + counter.queue_.total();
    }

private:
    static bool has_chess960_right(const Position& position, Color side) {
        const SquareSet rooks = position.castling_rooks(side);
        const SquareSet corners = SquareSet::file(0) | SquareSet::file(7);
        return rooks.any() && (file_of(position.king(side)) != 4 || (rooks - corners).any());
    }

    void walk(const Position& position, int depth) {
        if (depth == 2 && !has_chess960_right(position, opposite(Mover))) {
            count_last_two_plies(position);
        } else if (depth == 1) {
            total_ += count_moves(position);
        } else {
            for (const Move move : legal_moves(position)) walk(position.after(move), depth - 1);
        }
    }

    [[gnu::noinline, gnu::flatten]] void count_last_two_plies(const Position& position) {
        queue_.make_room();
        MoveSorter<Mover> sorter{position, queue_, ReplyModel<Mover>{position}};
        visit_moves(position, Mover, position.safety(), {}, sorter);
        visit_en_passant(position, position.board().men(Mover), sorter);
        total_ += sorter.played + static_cast<std::uint64_t>(sorter.model.total());
    }

    ChildQueue<opposite(Mover)> queue_;
    std::uint64_t total_ = 0;
};

std::uint64_t count_leaves(const Position& position, int depth) {
    if (depth <= 1) return depth == 1 ? count_moves(position) : 1;
    const Color mover = depth % 2 == 0 ? position.turn() : opposite(position.turn());
    if (mover == Color::white) return LeafCounter<Color::white>::count(position, depth);
    return LeafCounter<Color::black>::count(position, depth);
}

}  // namespace
}  // namespace korol
