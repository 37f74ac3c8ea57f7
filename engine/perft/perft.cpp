#include "engine/perft/perft.hpp"

#include <cmath>

#include "engine/base/parallel.hpp"
#include "engine/chess/movegen.hpp"

namespace korol {
namespace {

/// Trees up to this depth take too little time to be worth dividing further.
constexpr int small_depth = 4;

struct Subtree {
    std::size_t root_move;
    Position position;
    int depth;
    std::uint64_t leaves = 0;
};

/// Exact up to five plies. From there on, the tree is taken to branch as it last did.
double estimate_leaves(const Position& position, int depth, const PerftKernel& tier, const std::atomic<bool>& stop) {
    const auto leaves = [&](int plies) { return static_cast<double>(tier.count_leaves(position, plies, stop)); };
    if (depth <= 5) return leaves(depth);
    const double known = leaves(5);
    return known * std::pow(known / std::max(leaves(3), 1.0), (depth - 5) / 2.0);
}

}  // namespace

std::optional<std::vector<MoveCount>> divide(const Position& position, int depth, const PerftSettings& settings,
                                             const std::atomic<bool>& stop) {
    std::vector<MoveCount> counts;
    std::vector<Subtree> subtrees;
    for (const Move move : legal_moves(position)) {
        const Position child = position.after(move);
        if (depth - 1 <= small_depth) {
            subtrees.push_back({counts.size(), child, depth - 1});
        } else {
            // Splitting a ply further down keeps all threads busy to the end.
            for (const Move reply : legal_moves(child))
                subtrees.push_back({counts.size(), child.after(reply), depth - 2});
        }
        counts.push_back({move, 0});
    }

    const PerftKernel& tier = perft_kernel(settings.tier);
    // Most trees of three plies are transpositions, so this holds the others, and the recent trees of two plies.
    if (settings.table != nullptr && depth > 3)
        settings.table->reserve(estimate_leaves(position, depth - 3, tier, stop) / 2);
    for_each_index(subtrees.size(), settings.threads, [&](std::size_t i) {
        Subtree& tree = subtrees[i];
        tree.leaves = settings.table == nullptr
                          ? tier.count_leaves(tree.position, tree.depth, stop)
                          : tier.count_leaves_hashed(tree.position, tree.depth, *settings.table, stop);
    });
    if (stop) return std::nullopt;
    for (const Subtree& subtree : subtrees) {
        std::uint64_t& leaves = counts[subtree.root_move].leaves;
        leaves = add_leaves(leaves, subtree.leaves);
    }
    return counts;
}

std::uint64_t total_leaves(const std::vector<MoveCount>& counts) {
    std::uint64_t total = 0;
    for (const MoveCount& count : counts) total = add_leaves(total, count.leaves);
    return total;
}

}  // namespace korol
