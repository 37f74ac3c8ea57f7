#include "protocol/reports/commentary.hpp"

#include <cmath>

#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/text/names.hpp"

namespace korol {
namespace {

using endings::Commentary;
using endings::MoveCommentary;
using endings::PawnIdea;

Message outcome_sentence(const Position& position, const Commentary& commentary) {
    const Color side = position.turn();
    const std::optional<Outcome>& outcome = commentary.outcome;
    if (const int men = position.board().occupied().size(); !outcome) {
        if (men > endings::most_men) return say::outcome_unknown(endings::most_men, men);
        return endings::is_solvable(position) ? say::outcome_not_solved
                                              : say::outcome_unsolvable(say::pawn_on_back_rank);
    }
    if (!has_legal_move(position)) return state_sentence(position.diagram());
    if (is_insufficient_material(position.board())) return say::drawn_by_material;
    if (outcome->is_draw()) return say::drawn_with_best_play;
    if (!outcome->moves) return (outcome->is_win() ? say::side_wins : say::side_loses)(side);
    return (outcome->is_win() ? say::side_mates : say::side_is_mated)(side, *outcome->moves);
}

void add_best_play(Messages& lines, const Position& position, const Commentary& commentary, Notation notation) {
    if (!commentary.line.empty()) {
        const MoveText line{line_text(position, commentary.line, notation)};
        const auto& drawing = commentary.ends_in_stalemate ? say::stalemating_line : say::drawing_line;
        lines.push_back((commentary.outcome->is_draw() ? drawing : say::best_line)(line));
    }
    if (!commentary.is_too_late) return;
    const bool is_drawn = commentary.is_drawn_by_clock;
    if (commentary.is_always_too_late) {
        lines.emplace_back(is_drawn ? say::win_is_cursed : say::line_is_cursed);
    } else {
        lines.push_back((is_drawn ? say::fifty_moves_draw : say::fifty_moves_cut_line)(position.clock()));
    }
    if (commentary.clock_move) {
        const MoveText move{move_text(position, commentary.clock_move, notation)};
        lines.push_back((is_drawn ? say::holds_out : say::wins_in_time)(move));
    }
}

/// Only where there is a way to go wrong.
void add_keeping_moves(Messages& lines, const Position& position, const Commentary& commentary, Notation notation) {
    const MoveTexts keeping = move_texts_of(move_names(position, commentary.keeping, notation));
    if (keeping.empty() || keeping.size() == legal_moves(position).size()) return;
    const bool wins = commentary.outcome->is_win();
    if (keeping.size() == 1) {
        const Message only = (wins ? say::only_winning_move : say::only_drawing_move)(keeping.front());
        const auto& idea = commentary.next_idea;
        lines.push_back(say::full_stop(idea ? say::move_because(only, idea_clause(*idea)) : only));
    } else {
        lines.push_back((wins ? say::winning_moves : say::drawing_moves)(keeping.size(), keeping));
    }
}

Message move_verdict(const MoveText& move, const MoveCommentary& commentary) {
    const auto& outcome = commentary.outcome;
    if (!outcome) return say::move_unknown(move);
    if (outcome->is_draw()) return (commentary.is_mistake ? say::move_only_draws : say::move_draws)(move);
    if (!outcome->moves) return (outcome->is_win() ? say::move_wins : say::move_loses)(move);
    if (outcome->plies() == 1) return say::move_mates(move);
    return (outcome->is_win() ? say::move_wins_in : say::move_loses_in)(move, *outcome->moves);
}

}  // namespace

Message idea_clause(const PawnIdea& idea) {
    using enum PawnIdea::Kind;
    const Color attacker = idea.attacker;
    const Color defender = opposite(attacker);
    switch (idea.kind) {
        case stalemate: return say::idea_stalemate;
        case pawn_falls: return say::idea_pawn_falls(attacker, defender);
        case rook_pawn: return say::idea_rook_pawn(attacker, defender);
        case shut_in: return say::idea_shut_in(attacker, defender);
        case opposition: return say::idea_opposition(opposite(idea.turn));
        case outside_square: return say::idea_outside_square(attacker, defender);
        case on_key_square: return say::idea_on_key_square(attacker, idea.key_squares);
        case reaches_key_square: return say::idea_reaches_key_square(attacker, idea.key_squares);
        case inside_square: return say::idea_inside_square(attacker, defender);
        case reaches_bishop_file: return say::idea_bishop_file(attacker, defender, idea.key_squares.first());
        case king_is_overworked: return say::idea_overworked(attacker, defender);
        case reaches_later_key_square:
            return say::idea_later_key_square(attacker, idea.key_squares.first(), *idea.later_pawn);
        case holds_off: return say::idea_holds_off(attacker, defender);
        case stays_on_key_square: return say::idea_stays_on_key_square(attacker, idea.key_squares);
        case pawn_escapes: return say::idea_pawn_escapes(attacker, defender);
        case underpromotes: return say::idea_underpromotes;
        case kept_from_key_squares: break;
    }
    return say::idea_kept_from_key_squares(attacker, idea.key_squares);
}

Message verdict_on(const Position& position, const MoveCommentary& commentary, Notation notation) {
    Message verdict = move_verdict({move_text(position, commentary.move, notation)}, commentary);
    const auto& idea = commentary.idea;
    if (commentary.stalemates) return say::move_because(verdict, say::idea_stalemate);
    const Position next = position.after(commentary.move);
    if (is_insufficient_material(next.board())) return say::move_because(verdict, say::too_few_to_mate);
    if (!commentary.refutation) return idea ? say::move_because(verdict, idea_clause(*idea)) : verdict;
    const MoveText reply{move_text(next, commentary.refutation, notation)};
    const bool takes = next.is_capture(commentary.refutation);
    const Role victim = takes ? next.board().role_on(commentary.refutation.victim_square()) : Role::pawn;
    if (idea && victim == Role::pawn) return say::move_refuted_because(verdict, reply, idea_clause(*idea));
    return takes ? say::move_refuted_by_capture(verdict, reply, victim)
                 : say::move_refuted(verdict, reply, next.turn());
}

Message explain(const Position& position, const MoveCommentary& move, Notation notation) {
    return say::full_stop(verdict_on(position, move, notation));
}

Messages explain(const Position& position, const Commentary& commentary, Notation notation) {
    Messages lines{outcome_sentence(position, commentary)};
    if (const auto& idea = commentary.idea; idea && has_legal_move(position)) {
        const bool is_said_of_the_move = commentary.keeping.size() == 1 && legal_moves(position).size() > 1 &&
                                         commentary.next_idea && commentary.next_idea->kind == idea->kind;
        if (!is_said_of_the_move) lines.push_back(say::as_sentence(idea_clause(*idea)));
    } else if (commentary.is_zugzwang) {
        lines.push_back(say::in_zugzwang(position.turn()));
    }
    add_keeping_moves(lines, position, commentary, notation);
    add_best_play(lines, position, commentary, notation);
    append(lines, definitions_for(lines));
    return lines;
}

Messages explain(const Position& position, const Commentary& commentary, std::span<const MoveCommentary> moves,
                 Notation notation) {
    Messages lines;
    // With many men, a move may be known to win though the position is in no table.
    const bool has_win = !moves.empty() && moves.front().outcome && moves.front().outcome->is_win();
    if (commentary.outcome || !has_win) lines.push_back(outcome_sentence(position, commentary));
    for (const MoveCommentary& move : moves) lines.push_back(explain(position, move, notation));
    // The right move may be another man's.
    if (moves.empty() || moves.front().is_mistake) add_keeping_moves(lines, position, commentary, notation);
    add_best_play(lines, position, commentary, notation);
    return lines;
}

Messages definitions_for(const Messages& sentences) {
    const Message all = say::paragraph(sentences);
    Messages definitions;
    const auto define = [&](const Phrase<>& definition, const auto&... uses) {
        if (((all.find(uses) != nullptr) || ...)) definitions.emplace_back(definition);
    };
    define(say::square_is_defined, say::idea_outside_square, say::idea_inside_square);
    define(say::key_square_is_defined, say::idea_on_key_square, say::idea_reaches_key_square,
           say::idea_later_key_square, say::idea_stays_on_key_square, say::idea_kept_from_key_squares);
    define(say::opposition_is_defined, say::idea_opposition);
    define(say::rook_pawn_is_defined, say::idea_rook_pawn, say::idea_shut_in);
    return definitions;
}

Message progress_sentence(const endings::Progress& progress) {
    const Message table = say::solving_ending(name(progress.material), progress.moves);
    return progress.is_slow ? say::solving_share(table, progress.per_cent) : table;
}

Message about_so_long(double seconds) {
    const int rounded = static_cast<int>(seconds < 10 ? std::ceil(seconds) : 5 * std::round(seconds / 5));
    return seconds < 90 ? say::about_seconds(rounded) : say::about_minutes((rounded + 30) / 60);
}

Message offer_to_solve(double seconds) {
    return seconds == 0 ? say::offer_cached : say::offer_to_solve(about_so_long(seconds));
}

}  // namespace korol
