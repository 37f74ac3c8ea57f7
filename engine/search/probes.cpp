// What the search learns from solved endings and from Syzygy tables.

#include "engine/chess/movegen.hpp"
#include "engine/endings/tablebase.hpp"
#include "engine/search/worker.hpp"

namespace korol {

std::optional<Score> Worker::probe_endings(const Node& node) {
    const Position& position = node.position;
    endings::Prober& prober = is_main_ ? *shared_->prober : *helper_prober_;
    // A castling right would take a solving of its own, which one node cannot repay.
    if (!endings::is_solvable(position) || position.diagram().castling.any() || !prober.covers(position))
        return std::nullopt;
    const auto outcome = prober.probe(position);
    if (!outcome || (!outcome->is_draw() && position.clock() + outcome->plies() > fifty_move_plies))
        return std::nullopt;
    tablebase_hits_.store(tablebase_hits() + 1, std::memory_order_relaxed);
    return score_of(*outcome, node.ply);
}

std::optional<Score> Worker::probe_tablebase(const Node& node) {
    // With the root in the tables its moves are ranked already, and the search is left to look for the mate.
    const RootMove& leader = root_moves_.front();
    if ((leader.known_score && !leader.needs_probes) || !shared_->skill.is_full()) return std::nullopt;
    const auto wdl = node.position.clock() == 0 ? tablebase::probe(node.position) : std::nullopt;
    if (!wdl) return std::nullopt;
    tablebase_hits_.store(tablebase_hits() + 1, std::memory_order_relaxed);

    Score score = draw_score;
    if (*wdl == tablebase::Wdl::win) score = tablebase_win - node.ply;
    if (*wdl == tablebase::Wdl::loss)
        score = has_legal_move(node.position) ? node.ply - tablebase_win : mated_at(node.ply);
    shared_->table.store(node.position.key(), node.ply, {.score = score, .depth = max_depth, .bound = Bound::exact});
    return score;
}

}  // namespace korol
