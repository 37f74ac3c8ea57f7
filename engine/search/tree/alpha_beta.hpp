#pragma once

// The principal variation search.

#include "engine/search/tree/tree.hpp"

namespace korol {
namespace {

Score Tree::search_root_move(const RootTask& task) {
    Node node{shared_.game.position(), 0, task.depth, task.window, NodeType::pv};
    evaluate(node);
    node.threats = ThreatMap::of(node.position);
    node.best = task.best;
    return search_move(node, move_info(node, task.move, task.number), 0);
}

[[gnu::always_inline]] inline Score Tree::search(Node&& node) {
    if (!faces_fortress(node.position)) [[likely]]
        return search_node(node);
    // Only whether the attacker loses is left to find. Deeper lines would just find the network's mistakes.
    frame(node.ply).pv.clear();
    if (node.window.alpha >= fortress_score) return fortress_score;
    node.window.beta = std::min(node.window.beta, fortress_score);
    return std::min(search_node(node), fortress_score);
}

[[gnu::flatten, gnu::noinline]] Score Tree::search_node(Node& node) {
    if (node.depth <= 0) {
        node.depth = 0;
        return quiesce(node);
    }
    if (const auto known = enter(node)) return *known;
    if (thread_.probes_tablebase && node.position.clock() == 0) {
        if (const auto known = thread_.probe_tablebase(node.position, node.ply)) return *known;
    }

    evaluate(node);
    frame(node.ply + 1).killer = Move::none();
    frame(node.ply + 2).cutoffs = 0;

    if (!node.excluded) {
        credit_last_move(node);
        node.depth += hindsight_extension(node);
        if (const auto bound = prune_node(node)) return *bound;
        // Internal iterative reduction: without a hash move this node is costly, and probably not important.
        if (node.depth >= parameters::iir_min_depth && node.type != NodeType::all && !node.hashed.move) --node.depth;
    }
    node.threats = ThreatMap::of(node.position);
    return search_moves(node);
}

Score Tree::search_moves(Node& node) {
    MovePicker picker{node.position, history_, table_, hints(node)};
    Score& best = node.best;
    Move best_move = Move::none();
    Tried tried;
    int count = 0;

    while (const Move move = picker.next()) {
        if (move == node.excluded || (count > 0 && is_overlooked(node, move))) continue;
        const MoveInfo current = move_info(node, move, ++count);
        if (!is_loss(best) && prune_move(node, current, picker)) continue;

        const SingularResult singular = singular_extension(node, move);
        if (singular.cutoff) return *singular.cutoff;
        const Score score = search_move(node, current, singular.extension);
        if (thread_.aborted) return draw_score;

        best = std::max(best, score);
        if (score > node.window.alpha) {
            best_move = move;
            if (node.is_pv()) thread_.extend_pv(node.ply, move);
            if (score >= node.window.beta) break;
            node.window.alpha = score;
        } else if (auto& failures = current.noisy ? tried.noisy : tried.quiet; !failures.full()) {
            failures.push_back(move);
        }
    }

    if (count == 0) {
        if (node.excluded) return node.window.alpha;
        return node.position.in_check() ? mated_at(node.ply) : draw_score;
    }
    conclude(node, best_move, tried);
    return best;
}

/// Later moves get a shallow search with no window first, and more only if they do better than expected.
Score Tree::search_move(const Node& node, const MoveInfo& info, Depth extension) {
    const Position next = play(node, info.move);
    Frame& here = frame(node.ply);
    if (!info.noisy) {
        here.mover = mover(node.position, info.move);
        here.move_number = info.number;
        here.butterfly = &history_.butterfly(here.mover.color, info.move, node.threats.all);
    }
    frame(node.ply + 1).double_extensions += int{extension >= 2};
    const auto search_child = [&](Depth depth, Window window, NodeType type) {
        return -search({next, node.ply + 1, depth, window.flipped(), type});
    };

    const Score alpha = node.window.alpha;
    const NodeType usual = node.type == NodeType::cut ? NodeType::all : NodeType::cut;
    // Check extension.
    if (extension == 0 && next.in_check() && node.ply < 2 * thread_.root_depth) extension = 1;
    Depth depth = node.depth - 1 + extension;
    if (node.is_pv() && info.number == 1) return search_child(depth, node.window, NodeType::pv);

    const Depth cut = late_move_reduction(node, info, next.in_check());
    const Depth reduced = cut > 0 ? std::min(depth, std::max(depth - cut, 1)) : depth;
    here.reduction = depth - reduced;
    Score score = search_child(reduced, Window::above(alpha), reduced < depth ? NodeType::cut : usual);
    here.reduction = 0;
    if (score > alpha && reduced < depth) {
        depth += depth_for_surprise(score - node.best, depth);
        if (reduced < depth) score = search_child(depth, Window::above(alpha), usual);
        if (score > alpha && !info.noisy)
            History::update_continuations(here.mover, info.move, context(node.ply), history_bonus(depth + 1) / 2);
    }
    if (score > alpha && node.is_pv()) score = search_child(depth, node.window, NodeType::pv);
    return score;
}

}  // namespace
}  // namespace korol
