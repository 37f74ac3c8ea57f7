#include "engine/search/search_thread.hpp"

#include "engine/chess/movegen.hpp"
#include "engine/endings/tablebase.hpp"

namespace korol {

void SearchThread::prepare(SharedState& search, bool as_main) {
    shared = &search;
    is_main = as_main;
    aborted = false;
    appeal = 0;
    root_depth = 0;
    next_check = 0;
    node_count = 0;
    tablebase_hits = search.root_moves.front().known_score && is_main ? search.root_moves.size() : 0;
    evaluation_kernel = &eval_kernel(search.tier);

    frames.fill({.continuation = &history->null_continuation(), .plies_from_null = fifty_move_plies, .pv = {}});
    const auto past = search.game.history();
    std::ranges::copy(past, keys.begin());
    root_index = static_cast<int>(past.size());
    keys[root_index] = search.game.position().key();
}

void SearchThread::extend_pv(Ply ply, Move move) {
    auto& pv = frame(ply).pv;
    pv.clear();
    pv.push_back(move);
    for (const Move later : frame(ply + 1).pv) pv.push_back(later);
}

/// Every thread looks for itself: with more threads than cores, the main one may not be running.
void SearchThread::check_limits() {
    const auto threads = static_cast<std::uint64_t>(shared->threads);
    const std::uint64_t interval = std::clamp<std::uint64_t>(1024 / threads, 16, 512);
    // Enough for a first iteration in any normal position, and still only a millisecond or two.
    constexpr std::uint64_t grace = 2048;

    next_check = nodes() + interval;
    if (is_main && root_depth <= 1 && nodes() < grace) return;
    bool spent = false;
    if (const auto& budget = shared->limits.nodes) {
        const std::uint64_t left = *budget - std::min(*budget, shared->count_nodes());
        next_check = nodes() + std::min(interval, (left + threads - 1) / threads);
        spent = left == 0;
    }
    aborted = shared->finished || spent || shared->signal.stopped() || shared->time.is_out_of_time();
}

Score SearchThread::misjudgement(const Position& position) const {
    return shared->skill.misjudgement(position) +
           (position.turn() == shared->game.position().turn() ? appeal : -appeal);
}

MaybeScore SearchThread::probe_endings(const Position& position, Ply ply) {
    endings::Prober& prober = is_main ? *shared->prober : *helper_prober;
    // A castling right would take a solving of its own, which one node cannot repay.
    if (!endings::is_solvable(position) || position.diagram().castling.any() || !prober.covers(position)) return {};
    const auto outcome = prober.probe(position);
    if (!outcome || (!outcome->is_draw() && position.clock() + outcome->plies() > fifty_move_plies)) return {};
    ++tablebase_hits;
    return score_of(*outcome, ply);
}

MaybeScore SearchThread::probe_tablebase(const Position& position, Ply ply) {
    const auto wdl = tablebase::probe(position);
    if (!wdl) return {};
    ++tablebase_hits;

    Score score = draw_score;
    if (*wdl == tablebase::Wdl::win) score = tablebase_win - ply;
    if (*wdl == tablebase::Wdl::loss) score = has_legal_move(position) ? ply - tablebase_win : mated_at(ply);
    shared->table.store(position.key(), ply, {.score = score, .depth = max_depth, .bound = Bound::exact});
    return score;
}

}  // namespace korol
