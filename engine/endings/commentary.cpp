#include "engine/endings/commentary.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "engine/endings/tablebase.hpp"

namespace korol::endings {
namespace {

/// The best move by the fifty-move rule.
std::optional<tablebase::MoveVerdict> best_by_clock(const Position& position, Prober& prober) {
    std::vector<tablebase::MoveVerdict> verdicts;
    for (const Move move : legal_moves(position)) {
        const auto verdict = judge_by_clock(position, move, prober);
        if (!verdict) {
            verdicts = tablebase::judge_moves(position);
            break;
        }
        verdicts.push_back(*verdict);
    }
    if (verdicts.empty()) return std::nullopt;
    return std::ranges::max(verdicts, {}, &tablebase::MoveVerdict::wdl);
}

bool is_drawn(const std::optional<tablebase::MoveVerdict>& best) {
    return best && (best->wdl == tablebase::Wdl::cursed_win || best->wdl == tablebase::Wdl::blessed_loss);
}

void heed_clock(Commentary& commentary, const Position& position, Prober& prober) {
    using enum tablebase::Wdl;
    const auto& outcome = commentary.outcome;
    if (!outcome || outcome->is_draw() || (outcome->moves && position.clock() + outcome->plies() <= fifty_move_plies))
        return;
    const auto best = best_by_clock(position, prober);
    commentary.is_drawn_by_clock = is_drawn(best);
    commentary.is_too_late = commentary.is_drawn_by_clock || is_cut_short(Game{position}, commentary.line);
    if (commentary.is_too_late && best && (best->wdl == win || best->wdl == blessed_loss))
        commentary.clock_move = best->move;

    // With five men, fifty moves may be too few even if none has gone by.
    if (!commentary.is_too_late || is_small(position)) return;
    Diagram fresh = position.diagram();
    fresh.clock = 0;
    const Position start = *Position::from(fresh);
    commentary.is_always_too_late = commentary.is_drawn_by_clock ? is_drawn(best_by_clock(start, prober))
                                                                 : is_cut_short(Game{start}, commentary.line);
}

bool is_stalemate(const Position& position) { return !position.in_check() && !has_legal_move(position); }

}  // namespace

Commentary comment_on(const Position& position, Prober& prober) {
    Commentary commentary{.outcome = prober.probe(position),
                          .keeping = keeping_moves(position, prober),
                          .line = best_line(position, prober),
                          .is_zugzwang = is_zugzwang(position, prober),
                          .idea = find_pawn_idea(position, prober)};
    if (!commentary.line.empty()) {
        commentary.next_idea = find_pawn_idea(position, commentary.line.front(), prober);
        Position end = position;
        for (const Move move : commentary.line) end.play(move);
        commentary.ends_in_stalemate = is_stalemate(end);
    }
    heed_clock(commentary, position, prober);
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
                                  .stalemates = is_stalemate(next)};
        if (commentary.is_mistake && !is_insufficient_material(next.board()))
            commentary.refutation = best_move(next, prober);
        if (commentary.refutation) next.play(commentary.refutation);
        commentary.idea = commentary.refutation ? find_pawn_idea(next, prober) : find_pawn_idea(position, move, prober);
        all.push_back(commentary);
    }
    return all;
}

}  // namespace korol::endings
