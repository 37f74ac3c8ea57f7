// The questions that are answered with a word.

#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/reports/king_report.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/teaching/question.hpp"

namespace korol {
namespace {

/// A few are enough to show that there is a move.
MoveTexts some_moves(const Setting& setting) {
    MoveTexts moves = move_texts_of(move_names(setting.position, legal_moves(setting.position), setting.notation));
    moves.resize(std::min<std::size_t>(moves.size(), 3));
    return moves;
}

Choices status_choices(const Setting& setting) {
    const Position& position = setting.position;
    const Color side = setting.side();
    const bool can_move = has_legal_move(position);
    const Message check = position.in_check()
                              ? say::king_is_attacked(side, men_on(setting.board(), position.checkers()))
                              : say::king_is_not_attacked(side);
    const Message moves = can_move ? say::side_can_play(side, some_moves(setting)) : say::side_cannot_move(side);

    const auto choice = [&](Status status, const Phrase<>& label, bool needs_check, bool needs_move) {
        const bool is_right = needs_check == position.in_check() && needs_move == can_move;
        const Message reason = is_right
                                   ? say::status_is_right(label, check, moves)
                                   : say::status_is_wrong(label, needs_check == position.in_check() ? moves : check);
        return Choice{
            .word = std::string{status_names[status]}, .is_right = is_right, .reason = reason, .label = &label};
    };
    return {choice(Status::check, say::label_check, true, true), choice(Status::mate, say::label_mate, true, false),
            choice(Status::stalemate, say::label_stalemate, false, false),
            choice(Status::normal, say::label_normal, false, true)};
}

Messages explain_status(const Setting& setting) {
    const Position& position = setting.position;
    Messages lines = explain(position, judge_king_moves(position, setting.side()), setting.notation);
    if (!position.in_check() && has_legal_move(position))
        lines.push_back(say::as_sentence(say::side_can_play(setting.side(), some_moves(setting))));
    return lines;
}

Choices castling_choices(const Setting& setting) {
    const auto choice = [&](Wing wing, const char* word, const Phrase<>& label) {
        const CastlingVerdict verdict = judge_castling(setting.position, setting.side(), wing);
        const Castling castling = verdict.castling.value_or(Castling::standard(setting.side(), wing));
        return Choice{word,
                      verdict.legal(),
                      castling_sentence(setting.board(), verdict),
                      castling.king_target(),
                      castling.move(),
                      &label};
    };
    return {choice(Wing::king, "kingside", say::label_kingside),
            choice(Wing::queen, "queenside", say::label_queenside)};
}

Messages explain_both_wings(const Setting& setting) {
    Messages lines;
    for (const Choice& choice : castling_choices(setting)) lines.push_back(choice.reason);
    return lines;
}

}  // namespace

constinit const Question ask::status{.name = "status",
                                     .form = Question::Form::words,
                                     .wants = Question::Wants::one,
                                     .names_subject = false,
                                     .subjects = own_king,
                                     .prompt = [](const Setting& setting) { return say::ask_status(setting.side()); },
                                     .how_to_answer = say::write_status,
                                     .hint = [](const Setting& setting) { return say::hint_status(setting.side()); },
                                     .choices = status_choices,
                                     .explanation = explain_status};

constinit const Question ask::castling{
    .name = "castling",
    .form = Question::Form::words,
    .wants = Question::Wants::all,
    .names_subject = false,
    .subjects = own_king,
    .prompt = [](const Setting& setting) { return say::ask_castling(setting.side()); },
    .how_to_answer = say::write_wings,
    .hint = [](const Setting& /*setting*/) { return Message{say::hint_castling}; },
    .choices = castling_choices,
    .explanation = explain_both_wings};

}  // namespace korol
