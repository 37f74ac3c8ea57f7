#include "engine/search/worker.hpp"

#include <algorithm>

#include "engine/endings/tablebase.hpp"
#include "engine/search/parameters.hpp"

namespace korol {
namespace {

constexpr std::uint64_t all_nodes = UINT64_MAX / 2;
/// Until then, root moves go by too fast to be read.
constexpr Milliseconds long_search{2000};

}  // namespace

void Worker::prepare(SharedState& search, bool is_main) {
    root_moves_ = search.root_moves;
    thread_.prepare(search, is_main);
}

std::vector<RootMove> Worker::iterative_deepening() {
    mate_search_.reset();
    guess_root_scores();
    if (!thread_.is_main) {
        // A helper solves nothing, so that no crowd of them can overrun the clock.
        if (shared().prober != nullptr) {
            thread_.helper_prober.emplace(
                shared().prober->tables(), [](const endings::Progress& /*progress*/) { return false; },
                endings::Prober::Haste{.may_read = [this] { return !shared().time.is_out_of_time(); }});
        }
        deepen();
        thread_.helper_prober.reset();
        return {};
    }

    const Limits& limits = shared().limits;
    // A solved ending may have settled the question already.
    if (limits.mate) {
        const Score wanted = mating_at(2 * limits.mate_within_depth() - 1);
        if (root_moves_.front().known_score >= wanted && answers_mate(std::span{root_moves_}.first(shared().lines)))
            return deepen();
        if (std::ranges::max(root_moves_, {}, &RootMove::ceiling).ceiling < wanted)
            shared().mate = MateSearch::Finding::no_mate;
    }
    // A short mate that is asked for is settled before anything else.
    if (limits.mate) search_for_mate(limits.mate_within_depth() <= parameters::short_mate_moves ? all_nodes : 100'000);
    std::vector<RootMove> best = deepen();
    const bool is_unanswered = limits.mate && !limits.depth && !answers_mate(best);
    if (is_unanswered && shared().time.allows_another_iteration({})) search_for_mate(all_nodes);
    return with_proved_mates(std::move(best));
}

std::vector<RootMove> Worker::deepen() {
    const std::size_t lines = shared().lines;
    const auto leaders = [&] {
        return std::vector(root_moves_.begin(), root_moves_.begin() + static_cast<int>(lines));
    };
    std::vector<RootMove> best = leaders();
    if (mate_search_ && mate_search_->mates().size() == lines) return best;

    Stability stability{.only_move = root_moves_.size() == 1};
    for (thread_.root_depth = 1; thread_.root_depth <= shared().limits.depth.value_or(max_depth) && !thread_.aborted;
         ++thread_.root_depth) {
        thread_.next_check = 0;
        for (std::size_t slot = 0; slot < lines && !thread_.aborted; ++slot) aspiration_search(slot);
        // Part of an iteration can find a better move, but would leave a set of lines that cannot be compared.
        if (thread_.aborted) return lines == 1 ? leaders() : best;

        const RootMove& leader = root_moves_.front();
        stability.iterations_with_same_move =
            leader.move() == best.front().move() ? stability.iterations_with_same_move + 1 : 0;
        stability.score_drop = best.front().line.score - leader.line.score;
        stability.node_share =
            static_cast<double>(leader.nodes) / static_cast<double>(std::max<std::uint64_t>(nodes(), 1));
        best = leaders();
        if (!thread_.is_main) continue;
        shared().start_helpers();
        shared().report(with_proved_mates(best));
        give_mate_search_a_turn();
        if (nodes() >= shared().limits.soft_nodes.value_or(all_nodes)) break;
        if (is_resolved() || !shared().time.allows_another_iteration(stability)) break;
    }
    return best;
}

/// Gives every move a score and an order, in case not even the first iteration is finished.
void Worker::guess_root_scores() {
    for (RootMove& root_move : root_moves_) {
        root_move.line.score = -thread_.static_evaluation(shared().game.position().after(root_move.move()));
        if (root_move.is_solved()) root_move.line.score = *root_move.known_score;
        root_move.line.depth = root_move.line.selective_depth = 1;
    }
    std::ranges::stable_sort(root_moves_, std::greater{},
                             [](const RootMove& root_move) { return std::pair{root_move.rank, root_move.line.score}; });
}

/// The pruned search finds most mates sooner, so the two take turns. An analysis gives short mates a small share
/// unasked. A game on a clock cannot spare it.
void Worker::give_mate_search_a_turn() {
    using namespace parameters;
    if (shared().limits.mate) {
        if (!is_resolved()) search_for_mate(nodes() / 2);
    } else if (thread_.root_depth >= short_mate_min_depth && !shared().limits.remaining &&
               !is_mate(root_moves_.front().line.score)) {
        search_for_mate(short_mate_min_nodes + nodes() / short_mate_node_divisor);
    }
}

void Worker::search_for_mate(std::uint64_t more_nodes) {
    if (shared().mate != MateSearch::Finding::open) return;
    if (!mate_search_) {
        std::vector<Move> first_moves;
        for (const RootMove& root_move : root_moves_) first_moves.push_back(root_move.move());
        const int moves = shared().limits.mate ? shared().limits.mate_within_depth() : parameters::short_mate_moves;
        mate_search_.emplace(shared().game, std::move(first_moves), moves, shared().lines, [this] {
            thread_.count_node();
            return !thread_.must_stop() && nodes() < mate_search_until_;
        });
    }
    mate_search_until_ = nodes() + more_nodes;
    shared().mate = mate_search_->run();
}

std::vector<RootMove> Worker::with_proved_mates(std::vector<RootMove> best) const {
    if (!mate_search_) return best;
    const std::size_t lines = best.size();
    const Depth depth = best.front().line.depth;
    std::vector<RootMove> proved;
    for (const std::vector<Move>& line : mate_search_->mates()) {
        const auto plies = static_cast<Ply>(line.size());
        proved.push_back({.line = {line, mating_at(plies), std::max(plies, depth), plies}, .known_score = {}});
        std::erase_if(best, [&](const RootMove& other) { return other.move() == line.front(); });
    }
    best.insert(best.begin(), proved.begin(), proved.end());
    best.resize(lines);
    return best;
}

/// Whether the first line is the mate that is asked for, and each other one is too, or cannot be by a solved ending.
bool Worker::answers_mate(std::span<const RootMove> lines) const {
    const Score wanted = mating_at(2 * *shared().limits.mate - 1);
    const auto mates = [&](const RootMove& root_move) {
        return root_move.line.score >= wanted && is_mate(root_move.line.score);
    };
    const auto is_hopeless = [&](const RootMove& root_move) { return root_move.ceiling < wanted; };
    const auto is_settled = [&](const RootMove& root_move) {
        return is_hopeless(root_move) || (root_move.is_solved() && mates(root_move));
    };
    return mates(lines.front()) && (std::ranges::all_of(lines, mates) || std::ranges::all_of(root_moves_, is_settled));
}

/// Finds the best of the moves from `slot` on, in a window round its last score that widens until the score fits.
void Worker::aspiration_search(std::size_t slot) {
    using namespace parameters;
    if (root_moves_[slot].is_solved()) {
        root_moves_[slot].line.depth = root_moves_[slot].line.selective_depth = thread_.root_depth;
        return;
    }
    const Score expected = root_moves_[slot].line.score;
    const bool narrow = thread_.root_depth >= aspiration_min_depth && !is_decisive(expected);
    Score margin = narrow ? aspiration_margin + std::abs(expected) / aspiration_score_divisor : 2 * infinite_score;
    Window window{std::max(expected - margin, -infinite_score), std::min(expected + margin, infinite_score)};
    thread_.selective_depth = 0;

    for (Depth reduction = 0;; margin += margin / 2) {
        const Score score = search_root(slot, std::max(thread_.root_depth - reduction, 1), window);
        if (thread_.aborted) return;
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
    const RootMove& leader = root_moves_.front();
    thread_.probes_tablebase =
        tablebase::most_men() > 0 && (!leader.known_score || leader.needs_probes) && shared().skill.is_full();
    thread_.frame(2).cutoffs = 0;

    Score best = -infinite_score;
    const auto first = root_moves_.begin() + static_cast<int>(slot);
    for (auto it = first; it != root_moves_.end() && it->rank == first->rank && best < window.beta; ++it) {
        if (thread_.is_main && shared().announce && shared().time.elapsed() >= long_search)
            shared().announce(it->move(), static_cast<int>(it - root_moves_.begin()) + 1);
        const int number = static_cast<int>(it - first) + 1;
        thread_.appeal = shared().skill.appeal(shared().game.position(), it->move());
        const std::uint64_t nodes_before = nodes();
        const Score score =
            search_kernel(shared().tier).search_root_move(thread_, {it->move(), number, depth, window, best});
        it->nodes += nodes() - nodes_before;
        if (thread_.aborted) break;

        best = std::max(best, score);
        if (score <= window.alpha) continue;
        window.alpha = score;
        thread_.extend_pv(0, it->move());
        const auto& pv = thread_.frame(0).pv;
        it->line = {{pv.begin(), pv.end()}, score, thread_.root_depth, thread_.selective_depth, score >= window.beta};
        std::rotate(first, it, it + 1);
    }
    return best;
}

/// Whether deeper iterations would have nothing to add.
bool Worker::is_resolved() const {
    const auto& wanted = shared().limits.mate;
    if (wanted && answers_mate(std::span{root_moves_}.first(shared().lines))) return true;
    // The other lines, or the move in place of a mate, must still be fair ones.
    constexpr Depth fair_depth = 8;
    if (wanted && shared().mate != MateSearch::Finding::open && thread_.root_depth >= fair_depth) return true;
    if (shared().limits.depth) return false;
    if (mate_search_ && mate_search_->mates().size() == shared().lines) return true;
    return std::ranges::all_of(std::span{root_moves_}.first(shared().lines), [&](const RootMove& root_move) {
        if (root_move.is_solved()) return thread_.root_depth >= fair_depth;
        return is_mate(root_move.line.score) && thread_.root_depth >= 3 * plies_to_mate(root_move.line.score) + 6;
    });
}

}  // namespace korol
