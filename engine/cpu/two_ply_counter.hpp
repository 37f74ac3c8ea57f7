#pragma once

// Part of kernels.cpp: counts two plies below each of many positions, for a table that wants the counts apart.

#include "engine/cpu/lane_player.hpp"
#include "engine/cpu/lane_queue.hpp"
#include "engine/cpu/reply_model.hpp"

namespace korol {
namespace {

/// As the last two plies of `LeafCounter`, but each child in the queue remembers whose it is.
template <Color Us>
class TwoPlyCounter {
public:
    explicit TwoPlyCounter(std::span<std::uint64_t> leaves) : leaves_(leaves) {}

    [[gnu::noinline, gnu::flatten]] void count(std::span<const Position* const> positions) {
        std::ranges::fill(leaves_, 0);
        for (std::size_t lane = 0; lane < lane_count; ++lane) parents_[lane] = lane;
        for (std::size_t first = 0; first < positions.size(); first += lane_count, parents_ += lane_count) {
            const std::size_t size = std::min(lane_count, positions.size() - first);
            const LaneBoards boards = LaneBoards::of(positions.subspan(first, size));
            const LaneBoards passed = boards.after_pass();
            ReplyModel<Us> model{passed};
            LanePlayer<Us, ReplyModel<Us>, TwoPlyCounter>{boards, model, *this}.play_all();
            for (std::size_t lane = 0; lane < size; ++lane) leaves_[first + lane] += model.total()[lane];
        }
        std::fill_n(&parent_of_[children_.size()], lane_count, 0);
        children_.pad();
        drain();
    }

    /// For the `LanePlayer`.
    void push(const LaneBoards& boards, Lanes chosen) {
        LanePacker{chosen}.store(parents_, &parent_of_[children_.size()]);
        children_.push(boards, chosen);
        if (children_.is_full()) [[unlikely]]
            drain();
    }

private:
    [[gnu::noinline, gnu::flatten]] void drain() {
        while (children_.fills_the_lanes()) {
            const Lanes counts = LaneMoves<opposite(Us)>{children_.pop()}.count();
            const std::uint64_t* parents = &parent_of_[children_.size()];
            for (std::size_t lane = 0; lane < lane_count; ++lane) leaves_[parents[lane]] += counts[lane];
        }
    }

    LaneQueue children_;
    /// Indices into `leaves_`: for each place in the queue, and for each lane that is being played.
    std::array<std::uint64_t, LaneQueue::capacity + lane_count> parent_of_;
    Lanes parents_{};
    std::span<std::uint64_t> leaves_;
};

void count_two_plies_each(std::span<const Position* const> positions, std::span<std::uint64_t> leaves) {
    if (positions.empty()) return;
    if (positions.front()->turn() == Color::white) return TwoPlyCounter<Color::white>{leaves}.count(positions);
    TwoPlyCounter<Color::black>{leaves}.count(positions);
}

}  // namespace
}  // namespace korol
