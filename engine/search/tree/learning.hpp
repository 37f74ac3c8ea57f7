#pragma once

// What a node teaches the histories and the hash table.

#include "engine/search/tree/tree.hpp"

namespace korol {
namespace {

/// So the network's taste orders the quiet moves, long before any of them has caused a cutoff.
void Tree::credit_last_move(const Node& node) {
    using namespace parameters;
    HistoryScore* const history = frame(node.ply - 1).butterfly;
    if (history == nullptr || !node.last_gain) return;
    history->add(std::clamp(gain_bonus_rate * *node.last_gain, -gain_max_bonus, gain_max_bonus) + gain_bonus_offset);
}

/// No move here was good enough, so the last one was. The more of a surprise that is, the more it earns.
void Tree::credit_refutation(const Node& node) {
    using namespace parameters;
    const Frame& before = frame(node.ply - 1);
    if (before.butterfly == nullptr) return;
    const int surprises =
        int{node.depth >= refutation_min_depth} + int{node.type != NodeType::all} +
        int{before.move_number >= refutation_min_number} +
        int{node.best <= frame(node.ply).evaluation - refutation_margin} +
        int{before.evaluation != no_score && -node.best >= before.evaluation + refutation_margin_before};
    const int bonus = history_bonus(node.depth) * surprises / refutation_divisor;
    before.butterfly->add(bonus / 2);
    History::update_continuations(before.mover, before.move, context(node.ply - 1), bonus);
}

/// The moves that were tried first have only cost time.
void Tree::credit_cutoff(const Node& node, Move cutter, const Tried& tried) {
    const Position& position = node.position;
    const int bonus = history_bonus(node.depth);
    const int malus = bonus * parameters::history_malus_per_cent / 100;
    ++frame(node.ply).cutoffs;
    if (is_noisy(position, cutter)) {
        history_.noisy(position, cutter).add(bonus);
    } else {
        frame(node.ply).killer = cutter;
        const History::Context earlier = context(node.ply);
        history_.update_quiet(mover(position, cutter), cutter, earlier, node.threats.all, bonus);
        for (const Move move : tried.quiet)
            history_.update_quiet(mover(position, move), move, earlier, node.threats.all, -malus);
    }
    for (const Move move : tried.noisy) history_.noisy(position, move).add(-malus);
}

void Tree::conclude(const Node& node, Move best_move, const Tried& tried) {
    const Score best = node.best;
    const Position& position = node.position;
    const Bound bound = best >= node.window.beta ? Bound::lower : best_move ? Bound::exact : Bound::upper;
    if (bound == Bound::lower) credit_cutoff(node, best_move, tried);
    if (node.excluded) return;
    if (bound == Bound::upper) credit_refutation(node);

    const HashEntry hashed{best_move, best, node.raw_evaluation, node.depth, bound, node.is_pv() || node.hashed.was_pv};
    table_.store(position.key(), node.ply, hashed);
    const Score evaluation = frame(node.ply).evaluation;
    const bool is_tactical = position.in_check() || (best_move && is_noisy(position, best_move)) || is_decisive(best);
    if (!is_tactical && hashed.settles(evaluation))
        history_.update_correction(position, last_moves(node.ply), best - evaluation, node.depth);
}

}  // namespace
}  // namespace korol
