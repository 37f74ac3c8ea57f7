// The bookkeeping that every node shares.

#include "engine/chess/movegen.hpp"
#include "engine/search/parameters.hpp"
#include "engine/search/worker.hpp"

namespace korol {

/// Returns a score if the node needs no search.
std::optional<Score> Worker::enter(Node& node) {
    const Position& position = node.position;
    assert(node.ply > 0 && node.ply < max_ply);
    assert(-infinite_score <= node.window.alpha && node.window.alpha < node.window.beta &&
           node.window.beta <= infinite_score);
    frame(node.ply).pv.clear();
    if (nodes() >= next_check_) check_limits();
    if (aborted_) return draw_score;

    selective_depth_ = std::max(selective_depth_, node.ply);
    keys_[root_index_ + node.ply] = position.key();
    if (is_draw(position, node.ply)) return draw_score;
    if (shared_->prober != nullptr) {
        if (const auto known = probe_endings(node)) return known;
    }
    if (node.ply >= max_ply - 1) return static_evaluation(position);

    // Mate distance pruning: no mate found from here can beat one that is nearer to the root.
    node.window = {std::max(node.window.alpha, mated_at(node.ply)),
                   std::min(node.window.beta, mating_at(node.ply + 1))};
    if (node.window.alpha >= node.window.beta) return node.window.alpha;

    node.hashed = shared_->table.probe(position.key(), node.ply);
    const HashEntry& hashed = node.hashed;
    // A hash entry knows nothing of the fifty-move clock, and would cut a principal variation short.
    const bool trusted = !node.is_pv() && !node.excluded && position.clock() <= parameters::hash_cutoff_max_clock;
    if (trusted && hashed.depth >= std::max(node.depth, 0) && hashed.settles(node.window.beta)) return hashed.score;
    return std::nullopt;
}

Score Worker::static_evaluation(const Position& position) {
    const Score score = shared_->kernel.evaluate(position, evaluator_);
    return shared_->skill.is_full() ? score : score + shared_->skill.misjudgement(position);
}

void Worker::evaluate(Node& node) {
    const Position& position = node.position;
    Score& evaluation = frame(node.ply).evaluation;
    evaluation = no_score;
    if (position.in_check()) return;

    const HashEntry& hashed = node.hashed;
    node.raw_evaluation = hashed.evaluation != no_score ? hashed.evaluation : static_evaluation(position);
    // An advantage fades as the fifty-move rule draws near.
    constexpr int scale = parameters::fifty_move_scale;
    evaluation = node.raw_evaluation * (scale - std::min(position.clock(), fifty_move_plies)) / scale +
                 history_->correction(position, last_moves(node.ply));
    node.estimate = hashed.settles(evaluation) && !is_decisive(hashed.score) ? hashed.score : evaluation;

    if (const Score before = frame(node.ply - 1).evaluation; before != no_score) node.last_gain = -evaluation - before;
    const Score last_time = frame(node.ply - 2).evaluation;
    node.improving = evaluation > (last_time != no_score ? last_time : frame(node.ply - 4).evaluation);
}

bool Worker::is_draw(const Position& position, Ply ply) {
    if (position.clock() >= fifty_move_plies) return !position.in_check() || has_legal_move(position);
    if (is_insufficient_material(position.board())) return true;

    // What can be repeated once inside the search can be repeated twice. The game's own past must really be there
    // twice.
    const int here = root_index_ + ply;
    const int reach = std::min({position.clock(), frame(ply).plies_from_null, here});
    int repetitions = 0;
    for (int back = 4; back <= reach; back += 2) {
        if (keys_[here - back] == position.key() && (back <= ply || ++repetitions == 2)) return true;
    }
    return false;
}

/// Every thread looks for itself: with more threads than cores, the main one may not be running.
void Worker::check_limits() {
    const auto threads = static_cast<std::uint64_t>(shared_->threads);
    const std::uint64_t interval = std::clamp<std::uint64_t>(1024 / threads, 16, 512);
    // Enough for a first iteration in any normal position, and still only a millisecond or two.
    constexpr std::uint64_t grace = 2048;

    next_check_ = nodes() + interval;
    if (is_main_ && root_depth_ <= 1 && nodes() < grace) return;
    bool spent = false;
    if (const auto& budget = shared_->limits.nodes) {
        const std::uint64_t left = *budget - std::min(*budget, shared_->count_nodes());
        next_check_ = nodes() + std::min(interval, (left + threads - 1) / threads);
        spent = left == 0;
    }
    aborted_ = shared_->finished || spent || shared_->signal.stopped() || shared_->time.is_out_of_time();
}

/// `Move::none()` passes.
Position Worker::play(const Node& node, Move move) {
    Position next = node.position;
    if (move) {
        next.play(move);
    } else {
        next.play_null_move();
    }
    shared_->table.prefetch(next.key());
    nodes_.store(nodes() + 1, std::memory_order_relaxed);

    Frame& here = frame(node.ply);
    here.move = move;
    here.butterfly = nullptr;
    here.continuation = move ? &history_->continuation(node.position, move) : &history_->null_continuation();
    frame(node.ply + 1).plies_from_null = move ? here.plies_from_null + 1 : 0;
    frame(node.ply + 1).double_extensions = here.double_extensions;
    return next;
}

void Worker::extend_pv(Ply ply, Move move) {
    auto& pv = frame(ply).pv;
    pv.clear();
    pv.push_back(move);
    for (const Move later : frame(ply + 1).pv) pv.push_back(later);
}

Worker::MoveInfo Worker::move_info(const Node& node, Move move, int number) {
    const bool noisy = is_noisy(node.position, move);
    const int history = noisy ? history_->noisy(node.position, move).value()
                              : history_->quiet_score(node.position, move, context(node.ply), node.threats);
    return {move, number, noisy, history};
}

MovePicker::Hints Worker::hints(const Node& node) {
    return {.hash_move = node.hashed.move,
            .killer = frame(node.ply).killer,
            .context = context(node.ply),
            .threats = node.threats};
}

bool Worker::is_overlooked(const Node& node, Move move) {
    return !shared_->skill.is_full() && shared_->skill.overlooks(node.position, frame(node.ply - 1).move, move);
}

}  // namespace korol
