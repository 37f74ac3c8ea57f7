#include "engine/cpu/perft.hpp"

#include "engine/base/parallel.hpp"
#include "engine/chess/movegen.hpp"

namespace korol {
namespace {

/// A smaller tree leaves the kernels' lanes idle, and is not worth a cache miss.
constexpr int least_stored_depth = 3;
/// Trees up to this depth take too little time to be worth dividing further.
constexpr int small_depth = 4;

struct TreeCounter {
    const Kernels& kernels;
    PerftTable* table;
    const std::atomic<bool>& stop;

    [[nodiscard]] std::uint64_t count(const Position& position, int depth) const {
        if (table == nullptr || depth < least_stored_depth) return kernels.count_leaves(position, depth, stop);
        return look_up(position, depth, PerftTable::key_of(position, depth));
    }

    [[nodiscard]] std::uint64_t look_up(const Position& position, int depth, PerftTable::WideKey key) const {
        if (stop) return 0;
        if (const auto known = table->probe(key)) return *known;
        const std::uint64_t leaves = depth == least_stored_depth ? kernels.count_leaves(position, depth, stop)
                                                                 : look_up_children(position, depth);
        if (!stop) table->store(key, leaves);
        return leaves;
    }

    /// All their buckets are fetched before the first is needed.
    [[nodiscard]] std::uint64_t look_up_children(const Position& position, int depth) const {
        const MoveList moves = legal_moves(position);
        std::vector<std::pair<Position, PerftTable::WideKey>> children;
        children.reserve(moves.size());
        for (const Move move : moves) {
            auto& [child, key] = children.emplace_back(position, PerftTable::WideKey{});
            child.play(move);
            key = PerftTable::key_of(child, depth - 1);
            table->prefetch(key);
        }
        std::uint64_t leaves = 0;
        for (const auto& [child, key] : children) leaves += look_up(child, depth - 1, key);
        return leaves;
    }
};

struct Subtree {
    std::size_t root_move;
    Position position;
    int depth;
    std::uint64_t leaves = 0;
};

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

    const TreeCounter counter{kernels(settings.tier), settings.table, stop};
    for_each_index(subtrees.size(), settings.threads,
                   [&](std::size_t i) { subtrees[i].leaves = counter.count(subtrees[i].position, subtrees[i].depth); });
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
