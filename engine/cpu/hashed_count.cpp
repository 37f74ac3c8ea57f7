#include "engine/cpu/hashed_count.hpp"

#include <vector>

#include "engine/chess/movegen.hpp"

namespace korol {
namespace {

/// A single ply is counted sooner than it is looked up.
constexpr int least_stored_depth = 2;
/// Of so many trees of that depth, enough are unknown to keep the kernel's lanes full.
constexpr std::size_t cousins_at_once = 128;

/// Takes the trees of one depth in batches, so that their buckets have arrived when they are probed.
class HashedCounter {
public:
    HashedCounter(const Kernels& kernels, PerftTable& table, const std::atomic<bool>& stop)
        : kernels_(kernels), table_(table), stop_(stop) {}

    std::uint64_t count(const Position& position, int depth) {
        std::uint64_t leaves = 0;
        batches_.resize(depth + 1);
        batches_[depth].trees.emplace_back(position, leaves).key = PerftTable::key_of(position, depth);
        drain(depth);
        return leaves;
    }

private:
    struct Tree {
        Tree(const Position& root, std::uint64_t& parents_leaves) : position(root), total(&parents_leaves) {}

        Position position;
        std::uint64_t* total;
        PerftTable::WideKey key{};
        std::uint64_t leaves = 0;
    };
    struct Batch {
        std::vector<Tree> trees;
        std::vector<Tree*> unknown;
    };

    /// Adds the leaves of each tree of this depth to its total.
    void drain(int depth) {
        auto& [trees, unknown] = batches_[depth];
        for (Tree& tree : trees) {
            if (const auto known = table_.probe(tree.key)) {
                *tree.total += *known;
            } else {
                unknown.push_back(&tree);
            }
        }
        if (depth == least_stored_depth) {
            count_in_lanes(unknown);
        } else {
            count_children(unknown, depth - 1);
        }
        for (const Tree* tree : unknown) {
            if (!stop_) table_.store(tree->key, tree->leaves);
            *tree->total += tree->leaves;
        }
        trees.clear();
        unknown.clear();
    }

    void count_children(const std::vector<Tree*>& parents, int depth) {
        std::vector<Tree>& children = batches_[depth].trees;
        for (Tree* parent : parents) {
            if (stop_) break;
            for (const Move move : legal_moves(parent->position)) {
                Tree& child = children.emplace_back(parent->position, parent->leaves);
                child.position.play(move);
                child.key = PerftTable::key_of(child.position, depth);
                table_.prefetch(child.key);
            }
            // Larger trees go a family at a time: a transposition within one batch is counted twice.
            if (depth > least_stored_depth || children.size() >= cousins_at_once) drain(depth);
        }
        if (!children.empty()) drain(depth);
    }

    void count_in_lanes(const std::vector<Tree*>& trees) {
        positions_.clear();
        for (const Tree* tree : trees) positions_.push_back(&tree->position);
        leaves_.resize(trees.size());
        kernels_.count_two_plies_each(positions_, leaves_);
        for (std::size_t i = 0; i < trees.size(); ++i) trees[i]->leaves = leaves_[i];
    }

    const Kernels& kernels_;
    PerftTable& table_;
    const std::atomic<bool>& stop_;
    /// By depth.
    std::vector<Batch> batches_;
    std::vector<const Position*> positions_;
    std::vector<std::uint64_t> leaves_;
};

}  // namespace

std::uint64_t count_leaves_hashed(const Position& position, int depth, const Kernels& kernels, PerftTable& table,
                                  const std::atomic<bool>& stop) {
    if (depth < least_stored_depth) return kernels.count_leaves(position, depth, stop);
    return HashedCounter{kernels, table, stop}.count(position, depth);
}

}  // namespace korol
