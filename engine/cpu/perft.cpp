#include "engine/cpu/perft.hpp"

#include "engine/base/parallel.hpp"
#include "engine/chess/movegen.hpp"

namespace korol {
namespace {

/// The kernels cannot be interrupted, so they get subtrees that take some milliseconds.
constexpr int uninterrupted_depth = 4;

std::uint64_t count_until_stopped(const Position& position, int depth, Tier tier, const std::atomic<bool>& stop) {
    if (stop) return 0;
    if (depth <= uninterrupted_depth) return kernels(tier).count_leaves(position, depth);
    std::uint64_t leaves = 0;
    for (const Move move : legal_moves(position))
        leaves += count_until_stopped(position.after(move), depth - 1, tier, stop);
    return leaves;
}

struct Subtree {
    std::size_t root_move;
    Position position;
    int depth;
    std::uint64_t leaves = 0;
};

}  // namespace

std::optional<std::vector<MoveCount>> divide(const Position& position, int depth, Tier tier, int threads,
                                             const std::atomic<bool>& stop) {
    std::vector<MoveCount> counts;
    std::vector<Subtree> subtrees;
    for (const Move move : legal_moves(position)) {
        const Position child = position.after(move);
        if (depth - 1 <= uninterrupted_depth) {
            subtrees.push_back({counts.size(), child, depth - 1});
        } else {
            // Splitting a ply further down keeps all threads busy to the end.
            for (const Move reply : legal_moves(child))
                subtrees.push_back({counts.size(), child.after(reply), depth - 2});
        }
        counts.push_back({move, 0});
    }

    for_each_index(subtrees.size(), threads, [&](std::size_t i) {
        subtrees[i].leaves = count_until_stopped(subtrees[i].position, subtrees[i].depth, tier, stop);
    });
    if (stop) return std::nullopt;
    for (const Subtree& subtree : subtrees) counts[subtree.root_move].leaves += subtree.leaves;
    return counts;
}

std::uint64_t total_leaves(const std::vector<MoveCount>& counts) {
    std::uint64_t total = 0;
    for (const MoveCount& count : counts) total += count.leaves;
    return total;
}

}  // namespace korol
