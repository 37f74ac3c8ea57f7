#pragma once

// The quiescence search plays captures out, so that no position is evaluated in the middle of an exchange.

#include "engine/search/tree/tree.hpp"

namespace korol {
namespace {

[[gnu::flatten, gnu::noinline]] Score Tree::quiesce(Node& node) {
    if (const auto known = enter(node)) return *known;
    const Position& position = node.position;
    auto& [alpha, beta] = node.window;

    evaluate(node);
    // Stand pat.
    Score best = position.in_check() ? mated_at(node.ply) : node.estimate;
    if (best >= beta) {
        if (node.hashed.evaluation == no_score)
            table_.store(position.key(), node.ply, {.evaluation = node.raw_evaluation});
        return best;
    }
    alpha = std::max(alpha, best);

    if (position.in_check()) {
        node.threats = ThreatMap::of(position);
    } else if (!is_noisy(position, node.hashed.move)) {
        node.hashed.move = Move::none();
    }
    MovePicker picker{position, history_, table_, hints(node)};
    Move best_move = Move::none();
    for (int count = 1; best < beta; ++count) {
        // Quiet moves matter only for as long as they may be the one way out of a mate.
        if (!is_loss(best)) picker.skip_quiets();
        const Move move = picker.next();
        if (!move || (!is_loss(best) && picker.is_losing())) break;
        if (!is_loss(best) && (delta_pruning(node, move, count) || is_overlooked(node, move))) continue;

        const Position next = play(node, move);
        const Score score = -quiesce({next, node.ply + 1, node.depth - 1, node.window.flipped(), node.type});
        if (thread_.aborted) return draw_score;
        best = std::max(best, score);
        if (score > alpha) {
            alpha = score;
            best_move = move;
            if (node.is_pv()) thread_.extend_pv(node.ply, move);
        }
    }

    const Bound bound = best >= beta ? Bound::lower : Bound::upper;
    table_.store(position.key(), node.ply, {best_move, best, node.raw_evaluation, 0, bound, node.hashed.was_pv});
    return best;
}

bool Tree::delta_pruning(const Node& node, Move move, int number) {
    if (move.to() == frame(node.ply - 1).move.to()) return false;
    // The depth limit keeps a board full of queens from taking forever.
    if (number > parameters::quiescence_max_moves || node.depth < parameters::quiescence_min_depth) return true;
    if (node.position.in_check()) return number > parameters::quiescence_max_evasions;
    const Score hope = frame(node.ply).evaluation + parameters::delta_margin;
    return hope <= node.window.alpha && !exchange_at_least(node.position, move, 1);
}

}  // namespace
}  // namespace korol
