// Guesses that save a search: each is wrong now and then, and pays for that with depth.

#include "engine/search/see.hpp"
#include "engine/search/worker.hpp"

namespace korol {
namespace {

/// With only pawns, having to move is often a burden.
bool has_pieces(const Position& position) {
    return (position.board().men(position.turn()) - position.board().men(Role::pawn)).several();
}

bool gives_direct_check(const Position& position, Move move) {
    const Board& board = position.board();
    return attacks(board.piece_on(move.from()), move.to(), board.occupied() - move.from())
        .contains(position.king(opposite(position.turn())));
}

}  // namespace

std::optional<Score> Worker::prune_node(const Node& node) {
    const Score beta = node.window.beta;
    if (node.is_pv() || node.position.in_check() || is_decisive(beta)) return std::nullopt;

    // So far ahead that a few plies will hardly change it.
    if (node.depth <= 8 && node.estimate - 75 * (node.depth - int{node.improving}) - 10 >= beta) {
        return (node.estimate + beta) / 2;
    }
    if (const auto score = null_move_pruning(node)) return score;
    return probcut(node);
}

/// If the position holds even when the other side moves twice, some real move will hold it too.
std::optional<Score> Worker::null_move_pruning(const Node& node) {
    const Score beta = node.window.beta;
    const bool safe = frame(node.ply - 1).move && has_pieces(node.position) && !shared_->limits.mate;
    if (!safe || node.depth < 3 || node.estimate < beta || frame(node.ply).evaluation < beta + 120 - 20 * node.depth) {
        return std::nullopt;
    }

    const Depth depth = node.depth - 3 - node.depth / 4 - std::min((node.estimate - beta) / 300, 1);
    const Position next = play(node, Move::none());
    const Score score = -search({next, node.ply + 1, depth, node.window.flipped(), NodeType::all});
    if (score < beta) return std::nullopt;
    return is_win(score) ? beta : score;
}

/// A capture that beats beta by a margin in a shallow search will almost surely beat it in a deep one.
std::optional<Score> Worker::probcut(const Node& node) {
    const Score raised = node.window.beta + 180 - 40 * int{node.improving};
    const Depth depth = node.depth - 4;
    if (depth < 1 || (node.hashed.depth > depth && node.hashed.score < raised)) return std::nullopt;

    MovePicker picker{node.position, *history_, {}};
    picker.skip_quiets();
    const Window window = Window::above(raised - 1).flipped();
    for (Move move = picker.next(); move && !picker.is_losing(); move = picker.next()) {
        if (!see_at_least(node.position, move, raised - frame(node.ply).evaluation)) continue;
        const Position next = play(node, move);
        if (-quiesce({next, node.ply + 1, 0, window, NodeType::all}) < raised) continue;
        const Score score = -search({next, node.ply + 1, depth, window, NodeType::all});
        if (score < raised || aborted_) continue;
        shared_->table.store(node.position.key(), node.ply,
                             {move, score, node.raw_evaluation, depth + 1, Bound::lower, node.hashed.was_pv});
        return score;
    }
    return std::nullopt;
}

bool Worker::prune_move(const Node& node, const MoveInfo& info, MovePicker& picker) {
    const Position& position = node.position;
    // Combinations are made of checks that seem to lose material.
    if (!has_pieces(position) || gives_direct_check(position, info.move)) return false;
    if (info.noisy) return !see_at_least(position, info.move, -95 * node.depth - info.history / 64);

    if (info.number >= (4 + node.depth * node.depth) / (node.improving ? 1 : 2)) picker.skip_quiets();
    if (node.depth <= 4 && info.history < -4000 * node.depth) return true;

    const Depth depth = std::max(0, node.depth - (base_reduction(node.depth, info.number) - info.history / 10) / 1024);
    const bool hopeless =
        !position.in_check() && depth <= 8 && frame(node.ply).evaluation + 90 + 90 * depth <= node.window.alpha;
    if (hopeless) {
        picker.skip_quiets();
        return true;
    }
    return !see_at_least(position, info.move, -25 * depth * depth);
}

}  // namespace korol
