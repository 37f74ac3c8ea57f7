// The root: iterative deepening, aspiration windows and MultiPV.

#include <algorithm>

#include "engine/search/parameters.hpp"
#include "engine/search/worker.hpp"

namespace korol {

void Worker::prepare(SharedState& shared, bool is_main) {
    shared_ = &shared;
    is_main_ = is_main;
    aborted_ = false;
    nodes_ = 0;
    tablebase_hits_ = shared.root_moves.front().known_score && is_main ? shared.root_moves.size() : 0;
    next_check_ = 0;
    root_moves_ = shared.root_moves;

    frames_.fill({.continuation = &history_->null_continuation(), .plies_from_null = fifty_move_plies, .pv = {}});
    const auto past = shared.game.history();
    std::ranges::copy(past, keys_.begin());
    root_index_ = static_cast<int>(past.size());
    keys_[root_index_] = shared.game.position().key();
}

std::vector<RootMove> Worker::iterative_deepening() {
    const std::size_t lines = shared_->lines;
    const auto leaders = [&] {
        return std::vector(root_moves_.begin(), root_moves_.begin() + static_cast<int>(lines));
    };
    guess_root_scores();
    std::vector<RootMove> best = leaders();
    if (find_short_mate() && lines == 1) return leaders();

    Stability stability{.only_move = root_moves_.size() == 1};
    for (root_depth_ = 1; root_depth_ <= shared_->limits.depth.value_or(max_depth); ++root_depth_) {
        next_check_ = 0;
        for (std::size_t slot = 0; slot < lines && !aborted_; ++slot) aspiration_search(slot);
        // Part of an iteration can find a better move, but would leave a set of lines that cannot be compared.
        if (aborted_) return lines == 1 ? leaders() : best;

        const RootMove& leader = root_moves_.front();
        stability.iterations_with_same_move =
            leader.move() == best.front().move() ? stability.iterations_with_same_move + 1 : 0;
        stability.score_drop = best.front().line.score - leader.line.score;
        stability.node_share = static_cast<double>(leader.nodes) / static_cast<double>(nodes());
        best = leaders();
        if (!is_main_) continue;
        shared_->report(best);
        if (is_resolved() || !shared_->time.allows_another_iteration(stability)) break;
    }
    return best;
}

/// Gives every move a score and an order, in case not even the first iteration is finished.
void Worker::guess_root_scores() {
    for (RootMove& root_move : root_moves_) {
        root_move.line.score = -static_evaluation(shared_->game.position().after(root_move.move()));
        root_move.line.depth = root_move.line.selective_depth = 1;
    }
    std::ranges::stable_sort(root_moves_, std::greater{},
                             [](const RootMove& root_move) { return std::pair{root_move.rank, root_move.line.score}; });
}

/// Problems turn on quiet moves and zugzwang, which pruning hides. A short mate can be proved with none at all,
/// since a window that admits only mates cuts every line off at the mate's length.
bool Worker::find_short_mate() {
    constexpr int longest = 4;
    full_width_ = true;
    bool found = false;
    for (int moves = 1; moves <= std::min(shared_->limits.mate.value_or(0), longest) && !found && !aborted_; ++moves) {
        root_depth_ = 2 * moves - 1;
        if (root_depth_ > shared_->limits.depth.value_or(max_depth)) break;
        const Score bar = mating_at(root_depth_) - 1;
        found = search_root(0, root_depth_, {bar, infinite_score}) > bar;
    }
    full_width_ = false;
    return found;
}

/// Finds the best of the moves from `slot` on, in a window round its last score that widens until the score fits.
void Worker::aspiration_search(std::size_t slot) {
    using namespace parameters;
    const Score expected = root_moves_[slot].line.score;
    const bool narrow = root_depth_ >= aspiration_min_depth && !is_decisive(expected);
    Score margin = narrow ? aspiration_margin + std::abs(expected) / aspiration_score_divisor : 2 * infinite_score;
    Window window{std::max(expected - margin, -infinite_score), std::min(expected + margin, infinite_score)};
    selective_depth_ = 0;

    for (Depth reduction = 0;; margin += margin / 2) {
        const Score score = search_root(slot, std::max(root_depth_ - reduction, 1), window);
        if (aborted_) return;
        if (score <= window.alpha) {
            window = {std::max(score - margin, -infinite_score), (window.alpha + window.beta + 1) / 2};
            reduction = 0;
        } else if (score >= window.beta) {
            window.beta = std::min(score + margin, infinite_score);
            reduction = is_decisive(score) ? 0 : std::min(reduction + 1, aspiration_max_reduction);
        } else {
            break;
        }
    }
    std::ranges::stable_sort(std::span{root_moves_}.first(slot + 1), std::greater{},
                             [](const RootMove& root_move) { return std::pair{root_move.rank, root_move.line.score}; });
}

Score Worker::search_root(std::size_t slot, Depth depth, Window window) {
    const Position& position = shared_->game.position();
    Node node{position, 0, depth, window, NodeType::pv};
    evaluate(node);
    node.threats = position.board().attacked_by(opposite(position.turn()));
    frame(2).cutoffs = 0;

    Score best = -infinite_score;
    const auto first = root_moves_.begin() + static_cast<int>(slot);
    for (auto it = first; it != root_moves_.end() && it->rank == first->rank && best < window.beta; ++it) {
        const std::uint64_t nodes_before = nodes();
        const Score score = search_move(node, move_info(node, it->move(), static_cast<int>(it - first) + 1), 0);
        it->nodes += nodes() - nodes_before;
        if (aborted_) break;

        best = std::max(best, score);
        if (score <= node.window.alpha) continue;
        node.window.alpha = score;
        extend_pv(0, it->move());
        it->line = {
            {frame(0).pv.begin(), frame(0).pv.end()}, score, root_depth_, selective_depth_, score >= window.beta};
        std::rotate(first, it, it + 1);
    }
    return best;
}

/// Whether deeper iterations would have nothing to add.
bool Worker::is_resolved() const {
    const Score best = root_moves_.front().line.score;
    const auto& wanted = shared_->limits.mate;
    if (wanted && best >= mating_at(2 * *wanted - 1) && is_mate(best)) return true;
    if (shared_->limits.depth) return false;
    return std::ranges::all_of(std::span{root_moves_}.first(shared_->lines), [&](const RootMove& root_move) {
        return is_mate(root_move.line.score) && root_depth_ >= 3 * plies_to_mate(root_move.line.score) + 6;
    });
}

}  // namespace korol
