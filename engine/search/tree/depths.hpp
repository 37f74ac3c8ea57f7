#pragma once

// Extensions and reductions: how much deeper or shallower than its siblings a move is searched.

#include "engine/search/tree/tree.hpp"

namespace korol {
namespace {

/// 32 times the natural logarithm, summed in integers so that every platform gets the same table.
constexpr auto logarithms = [] {
    std::array<int, 64> table{};
    int sum = 0;
    for (int number = 2; number < 64; ++number) {
        sum += 2 * 32 * 1024 / (2 * number - 1);
        table[number] = (sum + 1024) / 1024;
    }
    return table;
}();

/// A hash move that is much better than all the others is searched deeper.
Tree::SingularResult Tree::singular_extension(const Node& node, Move move) {
    using namespace parameters;
    const HashEntry& hashed = node.hashed;
    if (move != hashed.move || node.excluded || node.ply >= 2 * thread_.root_depth) return {};
    if (!hashed.is_lower_bound()) return {};
    if (node.depth < singular_min_depth) return {.extension = int{seems_singular(node)}};
    if (hashed.depth < node.depth - singular_hash_depth_margin || is_decisive(hashed.score)) return {};

    const Score bar = hashed.score - singular_margin_per_two_plies * node.depth / 2;
    const NodeType type = node.type == NodeType::cut ? NodeType::cut : NodeType::all;
    const Score others = search({node.position, node.ply, (node.depth - 1) / 2, Window::above(bar - 1), type, move});
    if (others < bar) {
        const bool by_far = !node.is_pv() && others < bar - double_extension_margin &&
                            frame(node.ply).double_extensions < max_double_extensions;
        return {.extension = by_far ? 2 : 1};
    }
    // Multi-cut.
    if (others >= node.window.beta && !node.is_pv() && !is_decisive(others)) return {.cutoff = others};
    return {.extension = hashed.score >= node.window.beta || node.type == NodeType::cut ? -negative_extension : 0};
}

/// Near the leaves no search is spent on the question. A cutoff from a position that looks bad must be the move's
/// doing.
bool Tree::seems_singular(const Node& node) {
    return node.type == NodeType::cut && !node.position.in_check() &&
           frame(node.ply).evaluation <= node.window.alpha - parameters::shallow_singular_margin;
}

/// A move that was reduced by much, and yet raised the evaluation, gets a ply back.
Depth Tree::hindsight_extension(const Node& node) {
    return int{frame(node.ply - 1).reduction >= parameters::hindsight_min_reduction && node.last_gain &&
               *node.last_gain > 0};
}

/// In units of `lmr_ply`.
int Tree::base_reduction(const Node& node, const MoveInfo& info) {
    using namespace parameters;
    const int product = logarithms[std::min(node.depth, 63)] * logarithms[std::min(info.number, 63)];
    return lmr_base + lmr_log_factor * product / (32 * 32) - info.history / lmr_history_divisor;
}

Depth Tree::late_move_reduction(const Node& node, const MoveInfo& info, bool gives_check) {
    using namespace parameters;
    if (node.depth < lmr_min_depth || info.number <= (node.ply == 0 ? 2 : 1)) return 0;

    int amount = base_reduction(node, info);
    if (info.noisy) amount += lmr_noisy;
    if (gives_check) amount += lmr_gives_check;
    if (!info.noisy && node.hashed.move && is_noisy(node.position, node.hashed.move)) amount += lmr_noisy_hash_move;
    // A sacrifice at the root looks worst just before it works.
    if (node.ply == 0) amount /= 2;
    if (node.is_pv() || node.hashed.was_pv) amount += lmr_pv;
    if (const HashEntry& hashed = node.hashed; hashed.was_pv && hashed.bound != Bound::none) {
        if (hashed.score <= node.window.alpha) amount += lmr_old_pv_fails_low;
        if (hashed.depth >= node.depth) amount += lmr_old_pv_deep;
    }
    if (node.type == NodeType::cut) amount += lmr_cut_node;
    if (!node.improving) amount += lmr_not_improving;
    if (info.move == frame(node.ply).killer) amount += lmr_killer;
    if (frame(node.ply + 1).cutoffs >= lmr_min_cutoffs) amount += lmr_many_cutoffs;
    return amount / lmr_ply;
}

/// A reduced move that leads the others by far is searched again a ply deeper; by a hair, a ply shallower.
Depth Tree::depth_for_surprise(Score lead, Depth depth) {
    using namespace parameters;
    return int{lead > deeper_margin + deeper_per_depth * depth} - int{lead < depth};
}

}  // namespace
}  // namespace korol
