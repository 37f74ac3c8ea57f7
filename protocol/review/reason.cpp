#include "protocol/review/reason.hpp"

#include "protocol/language/phrases/review.hpp"
#include "protocol/language/phrases/tactics.hpp"
#include "protocol/reports/commentary.hpp"
#include "protocol/reports/tactic_words.hpp"

namespace korol {
namespace {

using review::Mistake;

/// A man is taken at once, and the move is plainly why.
Message slip_sentence(const Mistake& mistake, const MoveText& played, const PointWords& reply) {
    const tactics::Replay& line = reply.point.line;
    const Man taker = man_on(line.board(0), line.move(0).from());
    const Man victim = man_on(line.board(0), line.move(0).victim_square());
    const Role role = victim.piece.role;
    const bool is_taken_back = line.size() > 1;
    const Message capture = is_taken_back ? say::reply_wins_it_for(reply.move(), role, taker.piece.role)
                                          : say::reply_takes_it(reply.move(), role);
    switch (*mistake.slip) {
        case review::Slip::unguards: return say::leaves_unprotected(played, victim, capture);
        case review::Slip::opens_line: return say::exposes_man(played, victim, taker, capture);
        case review::Slip::ignores_threat: return say::leaves_attacked(played, victim, capture);
        case review::Slip::steps_into_capture: break;
    }
    return mistake.position.is_capture(mistake.played) && !is_taken_back
               ? say::takes_protected_man(played, reply.prize(), reply.move())
               : say::puts_en_prise(played, role, capture);
}

Message draw_sentence(Termination draw, const MoveText& played) {
    if (draw == Termination::stalemate) return say::stalemates_at_once(played);
    if (draw == Termination::insufficient_material) return say::draws_by_material(played);
    return (draw == Termination::fifty_moves ? say::draws_by_fifty_moves : say::draws_by_repetition)(played);
}

Message what_was_better(const Mistake& mistake, Voice voice, Notation notation) {
    const Position& position = mistake.position;
    if (mistake.exact) return explain(position, mistake.exact->back(), notation);
    if (!mistake.missed) return say::was_better({move_text(position, mistake.best(), notation)});

    const PointWords words{*mistake.missed, notation};
    const tactics::Replay& line = mistake.missed->line;
    const Message who = voice == Voice::to_player ? Message{say::the_reader} : say::the_side(position.turn());
    if (mistake.missed->mates()) return say::had_mate(who, words.prize(), words.line());
    if (line.takes_back() && line.size() == 1)
        return say::could_take_back(who, words.move(), man_on(position.board(), mistake.best().victim_square()));
    return say::had_move(who, words.recommendation());
}

}  // namespace

const Phrase<>& grade_title(review::Grade grade) {
    constexpr review::ByGrade<const Phrase<>*> titles{&say::inaccuracy_name, &say::mistake_name, &say::blunder_name};
    return *titles[grade];
}

const Phrase<>& kind_title(review::Kind kind) {
    constexpr EnumArray<review::Kind, const Phrase<>*, review::kind_count> titles{
        &say::allows_mate_name, &say::misses_mate_name, &say::loses_material_name, &say::misses_material_name,
        &say::loses_win_name,   &say::loses_draw_name,  &say::other_kind_name};
    return *titles[kind];
}

Message grade_counts(const review::ByGrade<int>& counts) {
    const auto [inaccuracies, mistakes, blunders] = counts.values;
    return say::grade_counts(inaccuracies, mistakes, blunders);
}

std::optional<Message> what_it_allows(const Mistake& mistake, Notation notation) {
    if (mistake.exact) return explain(mistake.position, mistake.exact->front(), notation);
    const MoveText played{move_text(mistake.position, mistake.played, notation)};
    if (mistake.draws) return draw_sentence(*mistake.draws, played);
    if (mistake.escape) {
        const auto& sentence =
            mistake.escape == review::Escape::repetition ? say::allows_repetition : say::allows_perpetual;
        return sentence(played, {line_text(mistake.position.after(mistake.played), mistake.refutation, notation)});
    }
    if (!mistake.allowed) return std::nullopt;

    const tactics::Point& point = *mistake.allowed;
    const PointWords reply{point, notation};
    if (point.mates()) return say::allows_mate(played, reply.prize(), reply.line());
    if (point.spoils.is_a_promotion()) return say::lets_pawn_promote(played, reply.line());
    if (const auto how = reply.how()) return say::loses_by_motif(played, reply.prize(), *how);
    return mistake.slip ? slip_sentence(mistake, played, reply)
                        : say::loses_to_line(played, reply.prize(), reply.line());
}

Messages reason_for(const Mistake& mistake, Voice voice, Notation notation) {
    Messages sentences{what_was_better(mistake, voice, notation)};
    if (const auto allowed = what_it_allows(mistake, notation)) {
        const bool is_a_miss = mistake.missed && mistake.point() == &*mistake.missed && mistake.allowed;
        sentences.insert(is_a_miss ? sentences.end() : sentences.begin(), *allowed);
    }
    return sentences;
}

MoveText signed_move(const Mistake& mistake, Notation notation) {
    return {line_text(mistake.position, {&mistake.played, 1}, notation).append(grade_signs[mistake.grade])};
}

Figure to_figure(const Mistake& mistake) {
    Figure figure{.diagram = mistake.position.diagram(), .view = mistake.position.turn()};
    // Later in the line, the men may stand elsewhere.
    const tactics::Point* point = mistake.point();
    if (const auto* tactic = point != nullptr ? main_tactic(*point) : nullptr; tactic != nullptr && tactic->ply == 0)
        figure.mark(tactic->targets, Mark::target);
    figure.mark(mistake.best().from() | destination(mistake.best()), Mark::better);
    figure.mark(mistake.played.from() | destination(mistake.played), Mark::played);
    figure.arrows = {arrow_of(mistake.played, Arrow::Kind::bad), arrow_of(mistake.best(), Arrow::Kind::good)};
    if ((mistake.allowed || mistake.escape || mistake.exact) && !mistake.refutation.empty())
        figure.arrows.push_back(arrow_of(mistake.refutation.front(), Arrow::Kind::reply));
    return figure;
}

}  // namespace korol
