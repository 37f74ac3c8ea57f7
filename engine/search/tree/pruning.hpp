#pragma once

// Forward pruning: guesses that save a search. Each is wrong now and then, and pays for that with depth.

#include "engine/search/tree/tree.hpp"

namespace korol {
namespace {

SquareSet pieces_to_move(const Position& position) {
    const Board& board = position.board();
    return board.men(position.turn()) - board.men(Role::pawn) - board.men(Role::king);
}

/// With only king and pawns, zugzwang is common.
bool has_non_pawn_material(const Position& position) { return pieces_to_move(position).any(); }

bool gives_direct_check(const Position& position, Move move) {
    const Board& board = position.board();
    return attacks(board.piece_on(move.from()), move.to(), board.occupied() - move.from())
        .contains(position.king(opposite(position.turn())));
}

MaybeScore Tree::prune_node(const Node& node) {
    if (node.is_pv() || node.position.in_check() || is_decisive(node.window.beta)) return {};
    if (const auto score = reverse_futility_pruning(node)) return score;
    if (const auto score = null_move_pruning(node)) return score;
    return node.depth > parameters::probcut_reduction ? probcut(node) : MaybeScore{};
}

/// So far ahead that a few plies will hardly change it.
MaybeScore Tree::reverse_futility_pruning(const Node& node) {
    using namespace parameters;
    const Score margin = reverse_futility_margin + reverse_futility_per_depth * (node.depth - int{node.improving});
    if (node.depth > reverse_futility_max_depth || node.estimate - margin < node.window.beta) return {};
    return (node.estimate + node.window.beta) / 2;
}

/// If the position holds even when the other side moves twice, some real move will hold it too.
MaybeScore Tree::null_move_pruning(const Node& node) {
    using namespace parameters;
    const Score beta = node.window.beta;
    const bool after_null_move = !frame(node.ply - 1).move;
    // A null move hides zugzwang, on which pawn endings and mate problems turn.
    if (after_null_move || !has_non_pawn_material(node.position) || shared_.limits.mate) return {};
    if (node.ply < null_move_from_ply_[node.position.turn()]) return {};
    if (node.depth < null_move_min_depth || node.estimate < beta) return {};
    const Score margin = null_move_margin - null_move_discount_per_depth * node.depth;
    if (frame(node.ply).evaluation < beta + margin) return {};

    const Depth depth = node.depth - null_move_reduction - node.depth / null_move_depth_divisor -
                        int{node.estimate - beta >= null_move_extra_reduction_lead};
    const Position next = play(node, Move::none());
    const Score score = -search({next, node.ply + 1, depth, node.window.flipped(), NodeType::all});
    if (score < beta || (may_be_zugzwang(node) && !verify_null_move(node, depth))) return {};
    return is_win(score) ? beta : score;
}

/// Any deep node is doubted, so that no zugzwang stays hidden for good. So is a side with a single piece.
bool Tree::may_be_zugzwang(const Node& node) {
    using namespace parameters;
    const Depth least = pieces_to_move(node.position).several() ? null_move_verification_depth
                                                                : null_move_lone_piece_verification_depth;
    return node.depth >= least;
}

/// Searches the real moves as deep as the null move was searched, with no further null move for this side nearby.
bool Tree::verify_null_move(const Node& node, Depth depth) {
    Ply& first_ply = null_move_from_ply_[node.position.turn()];
    const Ply before = std::exchange(first_ply, node.ply + std::max(depth, 1));
    const Score score = search({node.position, node.ply, std::max(depth, 1), node.window, NodeType::all});
    first_ply = before;
    return score >= node.window.beta;
}

/// A capture that beats beta by a margin in a shallow search will almost surely beat it in a deep one.
[[gnu::flatten, gnu::noinline]] MaybeScore Tree::probcut(const Node& node) {
    using namespace parameters;
    const Score raised = node.window.beta + probcut_margin - probcut_improving * int{node.improving};
    const Depth depth = node.depth - probcut_reduction;
    if ((node.hashed.depth > depth && node.hashed.score < raised)) return {};

    MovePicker picker{node.position, history_, table_, {}};
    picker.skip_quiets();
    const Window window = Window::above(raised - 1).flipped();
    for (Move move = picker.next(); move && !picker.is_losing(); move = picker.next()) {
        if (!exchange_at_least(node.position, move, raised - frame(node.ply).evaluation)) continue;
        const Position next = play(node, move);
        if (-quiesce({next, node.ply + 1, 0, window, NodeType::all}) < raised) continue;
        const Score score = -search({next, node.ply + 1, depth, window, NodeType::all});
        if (score < raised || thread_.aborted) continue;
        table_.store(node.position.key(), node.ply,
                     {move, score, node.raw_evaluation, depth + 1, Bound::lower, node.hashed.was_pv});
        return score;
    }
    return {};
}

/// Futility pruning, and SEE pruning.
bool Tree::prune_noisy_move(const Node& node, const MoveInfo& info) {
    using namespace parameters;
    const Position& position = node.position;
    const Score credit = info.history / noisy_history_divisor;
    const Score margin = noisy_futility_margin + noisy_futility_per_depth * node.depth + credit;
    const Score hope = frame(node.ply).evaluation + material_gain(position, info.move) + margin;
    if (!position.in_check() && node.depth <= noisy_futility_max_depth && hope <= node.window.alpha) return true;
    return !exchange_at_least(position, info.move, -see_noisy_per_depth * node.depth - credit);
}

bool Tree::prune_move(const Node& node, const MoveInfo& info, MovePicker& picker) {
    using namespace parameters;
    const Position& position = node.position;
    if (!has_non_pawn_material(position)) return false;
    // Combinations are made of checks that seem to lose material, so only the dearest are left out.
    if (gives_direct_check(position, info.move))
        return !shared_.limits.mate &&
               !exchange_at_least(position, info.move, -see_check_margin - see_check_per_depth * node.depth);
    if (info.noisy) return prune_noisy_move(node, info);

    // Late move pruning.
    if (info.number >= (late_move_count + node.depth * node.depth) / (node.improving ? 1 : 2)) picker.skip_quiets();

    // History pruning.
    if (node.depth <= history_pruning_max_depth && info.history < -history_pruning_per_depth * node.depth) return true;

    // Futility pruning, at the depth to which the move would be reduced.
    const Depth depth = std::max(0, node.depth - base_reduction(node, info) / lmr_ply);
    const Score hope = frame(node.ply).evaluation + futility_margin + futility_per_depth * depth;
    if (!position.in_check() && depth <= futility_max_depth && hope <= node.window.alpha) {
        picker.skip_quiets();
        return true;
    }

    // SEE pruning of quiet moves.
    return !node.threats.spares(info.move) &&
           !exchange_at_least(position, info.move, -see_quiet_per_depth_squared * depth * depth);
}

}  // namespace
}  // namespace korol
