#include "engine/endings/commentary.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "engine/endings/tablebase.hpp"

namespace korol::endings {
namespace {

bool syzygy_draws_by_the_clock(const Position& position) {
    const auto verdicts = tablebase::judge_moves(position);
    if (verdicts.empty()) return false;
    const tablebase::Wdl best = std::ranges::max(verdicts, {}, &tablebase::MoveVerdict::wdl).wdl;
    return best == tablebase::Wdl::cursed_win || best == tablebase::Wdl::blessed_loss;
}

}  // namespace

Commentary comment_on(const Position& position, Prober& prober) {
    Commentary commentary{.outcome = prober.probe(position),
                          .keeping = keeping_moves(position, prober),
                          .line = best_line(position, prober),
                          .idea = find_pawn_idea(position, prober)};
    if (!commentary.line.empty())
        commentary.next_idea = find_pawn_idea(position.after(commentary.line.front()), prober);
    if (const auto& outcome = commentary.outcome; outcome && !outcome->is_draw()) {
        commentary.is_too_late =
            outcome->moves ? is_cut_short(Game{position}, commentary.line) : syzygy_draws_by_the_clock(position);
    }
    return commentary;
}

std::vector<MoveCommentary> comment_on(const Position& position, const MoveList& moves, Prober& prober) {
    const auto before = prober.probe(position);
    std::vector<MoveCommentary> all;
    for (const auto& [move, outcome] : judge_moves(position, moves, prober)) {
        Position next = position.after(move);
        MoveCommentary commentary{.move = move,
                                  .outcome = outcome,
                                  .is_mistake = before && outcome && outcome->result < before->result,
                                  .stalemates = !next.in_check() && !has_legal_move(next)};
        if (commentary.is_mistake && !is_insufficient_material(next.board()))
            commentary.refutation = best_move(next, prober);
        if (commentary.refutation) next.play(commentary.refutation);
        commentary.idea = find_pawn_idea(next, prober);
        all.push_back(commentary);
    }
    return all;
}

}  // namespace korol::endings
