#pragma once

// Part of kernel.cpp: walks the move tree in lanes, with a queue for each ply.

#include "engine/perft/lane_player.hpp"
#include "engine/perft/lane_queue.hpp"
#include "engine/perft/reply_model.hpp"

namespace korol {
namespace {

class LeafCounter {
public:
    /// The positions of deeper trees would share little, and leave lanes idle.
    static constexpr int deepest = 6;

    /// Requires a depth from 1 to `deepest`.
    static std::uint64_t count(const Position& position, int depth, const std::atomic<bool>& stop) {
        LeafCounter counter{depth % 2 == 0 ? position.turn() : opposite(position.turn()), stop};
        counter.queue(depth).push(LaneBoards::of(position), Lanes{1});
        for (; depth > 0; --depth) {
            counter.queue(depth).pad();
            counter.drain(depth);
        }
        std::uint64_t leaves = 0;
        for (std::size_t lane = 0; lane < lane_count; ++lane) leaves += counter.total_[lane];
        return leaves;
    }

private:
    /// The queue for positions that are so many plies from the end.
    struct Children {
        LeafCounter& counter;
        int depth;

        void push(const LaneBoards& boards, Lanes chosen) const {
            counter.queue(depth).push(boards, chosen);
            if (counter.queue(depth).is_full()) [[unlikely]]
                counter.drain(depth);
        }
    };

    LeafCounter(Color at_even_depths, const std::atomic<bool>& stop) : at_even_depths_(at_even_depths), stop_(stop) {}

    LaneQueue& queue(int depth) { return queues_[depth - 1]; }

    /// It leaves the few that would not fill the lanes.
    [[gnu::noinline]] void drain(int depth) {
        if ((at_even_depths_ == Color::white) == (depth % 2 == 0)) return drain_for<Color::white>(depth);
        drain_for<Color::black>(depth);
    }

    template <Color Us>
    void drain_for(int depth) {
        if (depth == 1) return count_last_ply<Us>();
        if (depth == 2) return count_last_two_plies<Us>();
        play_on<Us>(depth);
    }

    template <Color Us>
    [[gnu::noinline, gnu::flatten]] void count_last_ply() {
        Lanes total = total_;
        while (queue(1).fills_the_lanes()) total += LaneMoves<Us>{queue(1).pop()}.count();
        total_ = total;
    }

    template <Color Us>
    [[gnu::noinline, gnu::flatten]] void count_last_two_plies() {
        const Children children{*this, 1};
        while (queue(2).fills_the_lanes()) {
            const LaneBoards boards = queue(2).pop();
            const LaneBoards passed = boards.after_pass();
            ReplyModel<Us> model{passed};
            LanePlayer<Us, ReplyModel<Us>, const Children>{boards, model, children}.play_all();
            total_ += model.total();
        }
    }

    template <Color Us>
    [[gnu::noinline, gnu::flatten]] void play_on(int depth) {
        const Children children{*this, depth - 1};
        while (queue(depth).fills_the_lanes()) {
            const LaneBoards boards = queue(depth).pop();
            NoModel none;
            if (!stop_) LanePlayer<Us, NoModel, const Children>{boards, none, children}.play_all();
        }
    }

    std::array<LaneQueue, deepest> queues_;
    Lanes total_{};
    Color at_even_depths_;
    const std::atomic<bool>& stop_;
};

std::uint64_t count_leaves(const Position& position, int depth, const std::atomic<bool>& stop) {
    if (depth == 0 || stop) return 1;
    if (depth <= LeafCounter::deepest) return LeafCounter::count(position, depth, stop);
    std::uint64_t leaves = 0;
    for (const Move move : legal_moves(position)) leaves += count_leaves(position.after(move), depth - 1, stop);
    return leaves;
}

}  // namespace
}  // namespace korol
