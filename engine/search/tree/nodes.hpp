#pragma once

// The bookkeeping that every node shares.

#include "engine/search/tree/tree.hpp"

namespace korol {
namespace {

/// Returns a score if the node needs no search.
MaybeScore Tree::enter(Node& node) {
    const Position& position = node.position;
    assert(node.ply > 0 && node.ply < max_ply);
    assert(-infinite_score <= node.window.alpha && node.window.alpha < node.window.beta &&
           node.window.beta <= infinite_score);
    frame(node.ply).pv.clear();
    if (thread_.must_stop()) return draw_score;

    thread_.selective_depth = std::max(thread_.selective_depth, node.ply);
    thread_.keys[thread_.root_index + node.ply] = position.key();
    if (is_draw(position, node.ply)) return draw_score;
    if (shared_.prober != nullptr && position.board().occupied().size() <= endings::most_men) {
        if (const auto known = thread_.probe_endings(position, node.ply)) return known;
    }
    if (node.ply >= max_ply - 1) return thread_.static_evaluation(position);

    // Mate distance pruning: no mate found from here can beat one that is nearer to the root.
    node.window = {std::max(node.window.alpha, mated_at(node.ply)),
                   std::min(node.window.beta, mating_at(node.ply + 1))};
    if (node.window.alpha >= node.window.beta) return node.window.alpha;

    node.hashed = table_.probe(position.key(), node.ply);
    const HashEntry& hashed = node.hashed;
    // A hash entry knows nothing of the fifty-move clock, and would cut a principal variation short.
    const bool trusted = !node.is_pv() && !node.excluded && position.clock() <= parameters::hash_cutoff_max_clock;
    if (trusted && hashed.depth >= std::max(node.depth, 0) && hashed.settles(node.window.beta)) return hashed.score;
    return {};
}

void Tree::evaluate(Node& node) {
    const Position& position = node.position;
    Score& evaluation = frame(node.ply).evaluation;
    evaluation = no_score;
    if (position.in_check()) return;

    const HashEntry& hashed = node.hashed;
    // The first moves to be tried are the null move and the hash move.
    if (hashed.move) table_.prefetch(likely_key_after(position, hashed.move));
    if (node.depth >= parameters::null_move_min_depth) table_.prefetch(position.key() ^ black_to_move_key);
    node.raw_evaluation = hashed.evaluation != no_score ? hashed.evaluation : thread_.static_evaluation(position);
    // An advantage fades as the fifty-move rule draws near.
    constexpr int scale = parameters::fifty_move_scale;
    evaluation = node.raw_evaluation * (scale - std::min(position.clock(), fifty_move_plies)) / scale +
                 history_.correction(position, last_moves(node.ply));
    node.estimate = hashed.settles(evaluation) && !is_decisive(hashed.score) ? hashed.score : evaluation;

    if (const Score before = frame(node.ply - 1).evaluation; before != no_score) node.last_gain = -evaluation - before;
    const Score last_time = frame(node.ply - 2).evaluation;
    node.improving = evaluation > (last_time != no_score ? last_time : frame(node.ply - 4).evaluation);
}

bool Tree::is_draw(const Position& position, Ply ply) {
    if (position.clock() >= fifty_move_plies) return !position.in_check() || has_legal_move(position);
    if (is_insufficient_material(position.board())) return true;

    // What can be repeated once inside the search can be repeated twice. The game's own past must really be there
    // twice.
    const int here = thread_.root_index + ply;
    const int reach = std::min({position.clock(), frame(ply).plies_from_null, here});
    int repetitions = 0;
    for (int back = 4; back <= reach; back += 2) {
        if (thread_.keys[here - back] == position.key() && (back <= ply || ++repetitions == 2)) return true;
    }
    return false;
}

/// `Move::none()` passes.
[[gnu::flatten]] Position Tree::play(const Node& node, Move move) {
    Position next = node.position;
    if (move) {
        next.play_inline(move);
    } else {
        next.play_null_move();
    }
    table_.prefetch(next.key());
    thread_.count_node();

    Frame& here = frame(node.ply);
    here.move = move;
    here.butterfly = nullptr;
    here.reduction = 0;
    here.continuation = move ? &history_.continuation(node.position, move) : &history_.null_continuation();
    frame(node.ply + 1).plies_from_null = move ? here.plies_from_null + 1 : 0;
    frame(node.ply + 1).double_extensions = here.double_extensions;
    history_.prefetch_corrections(next, last_moves(node.ply + 1));
    return next;
}

[[gnu::always_inline]] inline MoveInfo Tree::move_info(const Node& node, Move move, int number) {
    const bool noisy = is_noisy(node.position, move);
    const int history =
        noisy ? history_.noisy(node.position, move).value()
              : history_.quiet_score(mover(node.position, move), move, context(node.ply), node.threats.all);
    return {move, number, noisy, history};
}

MovePicker::Hints Tree::hints(const Node& node) {
    return {.hash_move = node.hashed.move,
            .killer = frame(node.ply).killer,
            .context = context(node.ply),
            .threats = &node.threats};
}

bool Tree::is_overlooked(const Node& node, Move move) {
    return is_handicapped_ && shared_.skill.overlooks(node.position, frame(node.ply - 1).move, move);
}

}  // namespace
}  // namespace korol
