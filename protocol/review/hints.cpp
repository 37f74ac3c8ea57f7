#include "protocol/review/hints.hpp"

#include "protocol/language/phrases/review.hpp"
#include "protocol/language/phrases/tactics.hpp"
#include "protocol/reports/tactic_report.hpp"
#include "protocol/reports/tactic_words.hpp"

namespace korol {
namespace {

Message idea_of(const tactics::Point& point) {
    if (point.mates()) return say::hint_mate_in((point.line.size() + 1) / 2);
    if (point.spoils.is_a_promotion()) return say::hint_promote;
    if (const tactics::Tactic* tactic = main_tactic(point)) return say::hint_motif(motif_title(tactic->motif));
    if (point.motifs().has(tactics::Motif::hanging_piece))
        return say::hint_motif(motif_title(tactics::Motif::hanging_piece));
    return point.line.takes_back() ? say::hint_take_back : say::hint_gain;
}

Message idea_of(const Outcome& outcome) {
    return outcome.is_win()    ? say::hint_ending_is_won
           : outcome.is_draw() ? say::hint_ending_is_drawn
                               : say::hint_ending_is_lost;
}

}  // namespace

Message hint_at_man(const Position& position, Move move) {
    return say::hint_man(position.board().role_on(move.from()), move.from());
}

std::vector<Messages> Hints::steps() const {
    const Messages threats = ThreatReport{position}.warnings(notation);
    const Message idea = point != nullptr      ? idea_of(*point)
                         : outcome             ? idea_of(*outcome)
                         : position.in_check() ? say::hint_out_of_check
                         : threats.empty()     ? say::hint_quiet
                                               : say::hint_defend;
    std::vector<Messages> all;
    for (const Message& own : {idea, hint_at_man(position, best), answer()}) all.emplace_back(threats).push_back(own);
    return all;
}

Message Hints::answer() const {
    const MoveText move{move_text(position, best, notation)};
    // Where nothing is won and no table knows, another search may well prefer another move.
    if (point == nullptr) return outcome ? say::best_move_is(say::bare_line(move)) : say::korol_would_play(move);
    const PointWords words{*point, notation};
    if (!point->mates()) return say::best_move_is(words.recommendation());
    return point->line.size() == 1 ? say::best_move_is(say::move_which(words.move(), words.achievement()))
                                   : say::best_move_mates(words.move(), words.prize(), words.line());
}

}  // namespace korol
