// The questions that are answered with moves.

#include "engine/analysis/evasions.hpp"
#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/reports/commentary.hpp"
#include "protocol/reports/evasion_report.hpp"
#include "protocol/reports/king_report.hpp"
#include "protocol/teaching/question.hpp"

namespace korol {
namespace {

SquareSet king_if(const Position& position, bool can_be_asked) {
    return can_be_asked ? own_king(position) : SquareSet{};
}

/// The moves that look like a man's own, but may not be played.
void add_illegal_moves(const Setting& setting, Square from, Choices& choices) {
    const Position& position = setting.position;
    const Piece piece = setting.board().piece_on(from);
    for (const Square to : usual_targets(piece, from) - setting.board().men(piece.color)) {
        if (!legal_moves(position, SquareSet{from}, SquareSet{to}).empty()) continue;
        const Message reason = say::move_is_illegal(from, to, why_not(position, object_to(position, from, to)));
        if (piece.role == Role::pawn && back_ranks.contains(to)) {
            for (const Role role : promotion_roles) choices.push_back({.reason = reason, .move = {from, to, role}});
        } else {
            choices.push_back({.reason = reason, .move = {from, to}});
        }
    }
}

Choices evasion_choices(const Setting& setting) {
    constexpr EnumArray<Evasion, const Phrase<MoveText>*, 3> reasons{&say::move_flees, &say::move_captures_checker,
                                                                     &say::move_blocks};
    return for_every_move(setting, [&](Move move) {
        return Choice{.is_right = true, .reason = (*reasons[evasion_of(setting.position, move)])(setting.text(move))};
    });
}

/// Why each way out of the first mate fails.
Messages explain_mate(const Setting& setting) {
    const Position& position = setting.position;
    const MoveList mates = mating_moves(position);
    const Position mated = position.after(mates[0]);
    Messages lines{say::after_the_mate(setting.text(mates[0]))};
    for (const StepVerdict& step : judge_king_moves(mated, mated.turn()).steps) {
        if (!mated.board().men(mated.turn()).contains(step.to)) lines.push_back(step_sentence(mated.board(), step));
    }
    append(lines, explain_captures_and_blocks(mated, setting.notation));
    return lines;
}

bool has_only_move(const Position& position, endings::Prober& prober) {
    return endings::is_small(position) && legal_moves(position).size() > 1 &&
           endings::keeping_moves(position, prober).size() == 1;
}

bool has_only_opposing_move(const Position& position, endings::Prober& prober) {
    if (!has_only_move(position, prober)) return false;
    const auto idea = find_pawn_idea(position, endings::keeping_moves(position, prober).front(), prober);
    return idea && idea->kind == endings::PawnIdea::Kind::opposition;
}

bool is_won(const Setting& setting) {
    const auto outcome = endings::Prober{setting.tables}.probe(setting.position);
    return outcome && outcome->is_win();
}

Choices ending_choices(const Setting& setting) {
    endings::Prober prober{setting.tables};
    const auto commentaries = comment_on(setting.position, legal_moves(setting.position), prober);
    return for_every_move(setting, [&](Move move) {
        const auto& commentary = *std::ranges::find(commentaries, move, &endings::MoveCommentary::move);
        return Choice{.is_right = !commentary.is_mistake,
                      .reason = explain(setting.position, commentary, setting.notation)};
    });
}

Messages explain_ending(const Setting& setting) {
    endings::Prober prober{setting.tables};
    endings::Commentary commentary = comment_on(setting.position, prober);
    // The mate that follows a promotion is another lesson.
    std::vector<Move>& line = commentary.line;
    const auto promotion = std::ranges::find_if(line, &Move::is_promotion);
    if (promotion != line.end() && commentary.idea && commentary.outcome->is_win())
        line.erase(promotion + 1, line.end());
    return explain(setting.position, commentary, setting.notation);
}

constexpr Question only_move_where(bool (*suits_ending)(const Position&, endings::Prober&)) {
    return {.name = "best",
            .form = Question::Form::moves,
            .wants = Question::Wants::one,
            .names_subject = false,
            .subjects = own_king,
            .prompt =
                [](const Setting& setting) { return (is_won(setting) ? say::ask_win : say::ask_draw)(setting.side()); },
            .how_to_answer = say::write_one_move,
            .hint = [](const Setting& setting) { return Message{is_won(setting) ? say::hint_win : say::hint_draw}; },
            .choices = ending_choices,
            .explanation = explain_ending,
            .suits_ending = suits_ending};
}

}  // namespace

Choice judge_mating_try(const Setting& setting, Move move) {
    const Position next = setting.position.after(move);
    const MoveText text = setting.text(move);
    const MoveTexts replies = move_texts_of(move_names(next, legal_moves(next), setting.notation));
    if (!next.in_check()) return {.reason = (replies.empty() ? say::move_stalemates : say::move_gives_no_check)(text)};
    if (replies.empty()) return {.is_right = true, .reason = say::full_stop(say::move_mates(text))};
    return {.reason = say::check_is_answered(text, next.turn(), replies)};
}

Choices for_every_move(const Setting& setting, const std::function<Choice(Move)>& judge) {
    Choices choices;
    for (const Move move : legal_moves(setting.position)) choices.emplace_back(judge(move)).move = move;
    for (const Square from : setting.board().men(setting.side())) add_illegal_moves(setting, from, choices);
    for (const Wing wing : wings) {
        const CastlingVerdict verdict = judge_castling(setting.position, setting.side(), wing);
        if (verdict.legal() || !looks_possible(setting.board(), setting.side(), verdict)) continue;
        const Castling castling = verdict.castling.value_or(Castling::standard(setting.side(), wing));
        choices.push_back({.reason = castling_sentence(setting.board(), verdict), .move = castling.move()});
    }
    for (Choice& choice : choices) {
        choice.word = move_text(setting.position, choice.move, Notation::uci);
        choice.square = destination(choice.move);
    }
    std::ranges::sort(choices, {}, &Choice::word);
    return choices;
}

constinit const Question ask::evasions{
    .name = "evasions",
    .form = Question::Form::moves,
    .wants = Question::Wants::all,
    .names_subject = false,
    .subjects =
        [](const Position& position) { return king_if(position, position.in_check() && has_legal_move(position)); },
    .prompt = [](const Setting& setting) { return say::ask_evasions(setting.side()); },
    .how_to_answer = say::write_moves,
    .hint =
        [](const Setting& setting) { return say::hint_evasions(men_on(setting.board(), setting.position.checkers())); },
    .choices = evasion_choices,
    .explanation = [](const Setting& setting) { return explain_evasions(setting.position, setting.notation); }};

constinit const Question ask::mating_move{
    .name = "mate",
    .form = Question::Form::moves,
    .wants = Question::Wants::one,
    .names_subject = false,
    .subjects = [](const Position& position) { return king_if(position, !mating_moves(position).empty()); },
    .prompt = [](const Setting& setting) { return say::ask_mate(setting.side()); },
    .how_to_answer = say::write_one_move,
    .hint =
        [](const Setting& setting) {
            return say::hint_mate(setting.board().role_on(mating_moves(setting.position)[0].from()));
        },
    .choices =
        [](const Setting& setting) {
            return for_every_move(setting, [&](Move move) { return judge_mating_try(setting, move); });
        },
    .explanation = explain_mate};

constinit const Question ask::best_move = only_move_where(has_only_move);
constinit const Question ask::opposing_move = only_move_where(has_only_opposing_move);

}  // namespace korol
