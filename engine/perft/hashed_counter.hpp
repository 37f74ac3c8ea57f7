#pragma once

// Part of kernel.cpp: walks the move tree in lanes, but not into the subtrees that a table knows.

#include "engine/perft/lane_player.hpp"
#include "engine/perft/lane_queue.hpp"
#include "engine/perft/reply_model.hpp"

namespace korol {
namespace {

/// Two independent hashes in each lane.
struct LaneKeys {
    Lanes low, high;

    LaneKeys(const LaneBoards& boards, Color turn, int depth) {
        // With `ours`, three sets tell every man, since each role is in a different choice of them.
        const Lanes pawns_and_kings = boards.pawns | boards.kings;
        const std::array sets{boards.ours, boards.diagonal | boards.pawns, boards.straight | pawns_and_kings,
                              boards.knights | pawns_and_kings, boards.rights};
        low = high = Lanes{} + scramble(2 * depth + int{turn == Color::white});
#pragma GCC unroll 5
        for (std::size_t i = 0; i < sets.size(); ++i) {
            low += scrambled(sets[i] + scramble(2 * i + 1));
            high += scrambled(sets[i] + scramble(2 * i + 2));
        }
    }

    static Lanes scrambled(Lanes sets) {
        for (std::size_t lane = 0; lane < lane_count; ++lane) sets[lane] = scramble(sets[lane]);
        return sets;
    }
};

/// Unlike `LeafCounter`, it needs the count of each subtree, so a position in a queue remembers whose child it is.
/// Each ply goes in batches, so that buckets have arrived when they are probed, and the unknown trees fill the lanes.
class HashedCounter {
public:
    /// Requires a depth of at least 1.
    static std::uint64_t count(const Position& position, int depth, PerftTable& table, const std::atomic<bool>& stop) {
        HashedCounter counter{depth % 2 == 0 ? position.turn() : opposite(position.turn()), table, stop};
        counter.plies_.resize(depth + 1);
        Children{counter, depth, Lanes{}}.push(LaneBoards::of(position), Lanes{1});
        counter.finish(depth);
        return counter.ply(depth + 1).trees[0].leaves;
    }

private:
    static constexpr std::size_t batch = LaneQueue::capacity + lane_count;

    struct Tree {
        PerftTable::WideKey key;
        std::uint64_t parent, leaves;
    };

    /// The positions that are so many plies from the end. A parent is an index into the `trees` of the ply above.
    struct Ply {
        LaneQueue arrived, unknown;
        /// For each place in `arrived`.
        std::array<std::uint64_t, batch> parents;
        std::array<PerftTable::WideKey, batch> keys;
        /// For each place in `unknown`.
        std::array<Tree, batch> trees;
    };

    struct Children {
        HashedCounter& counter;
        int depth;
        Lanes parents;

        void push(const LaneBoards& boards, Lanes chosen) const {
            Ply& ply = counter.ply(depth);
            LanePacker{chosen}.store(parents, &ply.parents[ply.arrived.size()]);
            ply.arrived.push(boards, chosen);
            if (ply.arrived.is_full()) [[unlikely]]
                counter.drain(depth);
        }
    };

    HashedCounter(Color at_even_depths, PerftTable& table, const std::atomic<bool>& stop)
        : at_even_depths_(at_even_depths), table_(table), stop_(stop) {}

    Ply& ply(int depth) { return plies_[depth - 1]; }
    [[nodiscard]] Color turn_at(int depth) const {
        return depth % 2 == 0 ? at_even_depths_ : opposite(at_even_depths_);
    }

    /// Afterwards, every position of this ply has added its leaves to its parent's.
    void finish(int depth) {
        Ply& here = ply(depth);
        std::fill_n(&here.parents[here.arrived.size()], lane_count, 0);
        here.arrived.pad();
        drain(depth);
        if (here.unknown.size() > 0) count_unknown(depth);
    }

    /// It leaves the few that would not fill the lanes. A single ply is counted sooner than it is looked up.
    [[gnu::noinline]] void drain(int depth) {
        if (depth > 1) return look_up(depth);
        if (turn_at(1) == Color::white) return count_last_ply<Color::white>();
        count_last_ply<Color::black>();
    }

    template <Color Us>
    [[gnu::noinline, gnu::flatten]] void count_last_ply() {
        Ply& last = ply(1);
        auto& parents = ply(2).trees;
        while (last.arrived.fills_the_lanes()) {
            const Lanes counts = LaneMoves<Us>{last.arrived.pop()}.count();
            const std::size_t first = last.arrived.size();
            for (std::size_t lane = 0; lane < lane_count; ++lane)
                parents[last.parents[first + lane]].leaves += counts[lane];
        }
    }

    void look_up(int depth) {
        Ply& here = ply(depth);
        for (std::size_t end = here.arrived.size(); end >= lane_count; end -= lane_count) {
            const std::size_t first = end - lane_count;
            const LaneKeys keys{here.arrived.at(first), turn_at(depth), depth};
            for (std::size_t lane = 0; lane < lane_count; ++lane) {
                here.keys[first + lane] = {keys.low[lane], keys.high[lane]};
                table_.prefetch(here.keys[first + lane]);
            }
        }
        while (here.arrived.fills_the_lanes()) {
            const LaneBoards boards = here.arrived.pop();
            std::size_t next = here.unknown.size();
            Lanes is_unknown{};
            for (std::size_t lane = 0, place = here.arrived.size(); lane < lane_count; ++lane, ++place) {
                const std::uint64_t known = table_.probe(here.keys[place]);
                ply(depth + 1).trees[here.parents[place]].leaves += known;
                here.trees[next] = {here.keys[place], here.parents[place], 0};
                is_unknown[lane] = std::uint64_t{known == 0};
                next += is_unknown[lane];
            }
            here.unknown.push(boards, is_unknown);
            // A transposition within one batch is counted twice, so large trees do not wait for each other.
            if (next >= (depth > 3 ? 1 : LaneQueue::capacity - lane_count)) count_unknown(depth);
        }
    }

    void count_unknown(int depth) {
        Ply& here = ply(depth);
        const std::span trees{here.trees.data(), here.unknown.size()};
        for (here.unknown.pad(); here.unknown.fills_the_lanes();) {
            const LaneBoards boards = here.unknown.pop();
            if (stop_) continue;
            turn_at(depth) == Color::white ? play<Color::white>(boards, depth) : play<Color::black>(boards, depth);
        }
        finish(depth - 1);
        for (const Tree& tree : trees) {
            if (!stop_) table_.store(tree.key, tree.leaves);
            std::uint64_t& above = ply(depth + 1).trees[tree.parent].leaves;
            above = add_leaves(above, tree.leaves);
        }
    }

    /// Requires that the boards have just left `unknown`.
    template <Color Us>
    [[gnu::noinline, gnu::flatten]] void play(const LaneBoards& boards, int depth) {
        Ply& here = ply(depth);
        Children children{*this, depth - 1, {}};
        for (std::size_t lane = 0; lane < lane_count; ++lane) children.parents[lane] = here.unknown.size() + lane;
        if (NoModel none; depth > 2) return LanePlayer<Us, NoModel, Children>{boards, none, children}.play_all();
        const LaneBoards passed = boards.after_pass();
        ReplyModel<Us> model{passed};
        LanePlayer<Us, ReplyModel<Us>, Children>{boards, model, children}.play_all();
        for (std::size_t lane = 0; lane < lane_count; ++lane)
            here.trees[children.parents[lane]].leaves += model.total()[lane];
    }

    std::vector<Ply> plies_;
    Color at_even_depths_;
    PerftTable& table_;
    const std::atomic<bool>& stop_;
};

std::uint64_t count_leaves_hashed(const Position& position, int depth, PerftTable& table,
                                  const std::atomic<bool>& stop) {
    return depth == 0 ? 1 : HashedCounter::count(position, depth, table, stop);
}

}  // namespace
}  // namespace korol
