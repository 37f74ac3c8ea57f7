// Positions with a castling right or an en passant capture. Few that follow such a position keep a right, so those are
// listed and solved one by one.

#include <deque>

#include "engine/chess/movegen.hpp"
#include "engine/endings/prober.hpp"

namespace korol::endings {
namespace {

struct RightsNode {
    /// Among the moves that give up the last right. Without any, it is as bad as can be.
    Outcome best_exit{Outcome::Result::loss, 0};
    std::vector<std::size_t> successors;
    Outcome outcome;
};

Outcome better(Outcome a, Outcome b) { return a.merit() >= b.merit() ? a : b; }

/// Value iteration. All start as draws, and a win once found can only get shorter, so it ends.
void settle(std::vector<RightsNode>& nodes) {
    for (bool changed = true; std::exchange(changed, false);) {
        for (RightsNode& node : nodes) {
            Outcome best = node.best_exit;
            for (const std::size_t next : node.successors) best = better(best, nodes[next].outcome.for_last_mover());
            changed |= std::exchange(node.outcome, best) != best;
        }
    }
}

}  // namespace

std::optional<Outcome> Prober::solve_with_rights(const Position& root) {
    if (const auto known = with_rights_.find(root.key()); known != with_rights_.end()) return known->second;

    std::vector<RightsNode> nodes;
    std::unordered_map<Key, std::size_t> numbers{{root.key(), 0}};
    for (std::deque<Position> waiting{root}; !waiting.empty(); waiting.pop_front()) {
        if (nodes.size() % 256 == 255 && !watch_({material_of(root.board()), 0})) {
            trouble_ = Trouble::stopped;
            return std::nullopt;
        }
        RightsNode& node = nodes.emplace_back();
        for (const Move move : legal_moves(waiting.front())) {
            const Position next = waiting.front().after(move);
            if (has_rights(next) && (numbers.contains(next.key()) || has_legal_move(next))) {
                const auto [numbered, is_new] = numbers.try_emplace(next.key(), numbers.size());
                if (is_new) waiting.push_back(next);
                node.successors.push_back(numbered->second);
            } else if (const auto outcome = probe(next)) {
                node.best_exit = better(node.best_exit, outcome->for_last_mover());
            } else {
                return std::nullopt;
            }
        }
    }
    settle(nodes);
    for (const auto& [key, number] : numbers) with_rights_.emplace(key, nodes[number].outcome);
    return nodes.front().outcome;
}

}  // namespace korol::endings
