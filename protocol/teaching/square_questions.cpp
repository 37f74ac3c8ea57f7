// The questions that are answered with squares.

#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/reports/king_report.hpp"
#include "protocol/teaching/question.hpp"
#include "protocol/text/names.hpp"

namespace korol {
namespace {

Choices for_every_square(const Setting& setting, Choice (*judge)(const Setting&, Square)) {
    Choices choices;
    for (const Square square : in_text_order(SquareSet::all())) {
        Choice& choice = choices.emplace_back(judge(setting, square));
        choice.word = name(square);
        choice.square = square;
    }
    return choices;
}

Choice judge_king_square(const Setting& setting, Square to) {
    const auto& [position, king, notation, task, tables] = setting;
    const bool is_step = king_attacks(king).contains(to);
    const StepVerdict step = is_step ? judge_step(position, setting.side(), to) : StepVerdict{};
    if (is_step && step.legal()) {
        const Message reason = setting.board().at(to) ? step_sentence(setting.board(), step) : say::step_is_safe(to);
        return {.is_right = true, .reason = reason, .move = {king, to}};
    }
    for (const Wing wing : wings) {
        const CastlingVerdict verdict = judge_castling(position, setting.side(), wing);
        const Castling castling = verdict.castling.value_or(Castling::standard(setting.side(), wing));
        const bool is_meant = castling.king_target() == to && looks_possible(setting.board(), setting.side(), verdict);
        // In Chess960 the king may castle to a square that it could not step on.
        if (is_meant && (verdict.legal() || !is_step))
            return {.is_right = verdict.legal(),
                    .reason = castling_sentence(setting.board(), verdict),
                    .move = castling.move()};
    }
    if (is_step) return {.reason = step_sentence(setting.board(), step), .move = {king, to}};
    return {.reason =
                say::step_refused(to, to == king ? say::stands_there_itself(Role::king) : how_it_moves(Role::king))};
}

Message king_hint(const Setting& setting) {
    SquareSet enemies;
    for (const StepVerdict& step : judge_king_moves(setting.position, setting.side()).steps) {
        for (const Reason& reason : step.reasons) enemies |= reason.by - setting.board().men(setting.side());
    }
    return enemies.any() ? say::hint_enemies(men_on(setting.board(), enemies)) : say::hint_go_round;
}

Message why_not_attacked(const Board& board, Man man, Square to) {
    if (to == man.square) return say::stands_there_itself(man.piece.role);
    if (man.piece.role == Role::pawn) return say::how_a_pawn_attacks(man.piece.color);
    if (!attacks(man.piece, man.square, {}).contains(to)) return how_it_moves(man.piece.role);
    return say::way_blocked(men_on(board, between(man.square, to) & board.occupied()), man.square);
}

Choice judge_attack(const Setting& setting, Square to) {
    const Board& board = setting.board();
    const Man man = setting.man();
    if (!board.attacks_from(man.square).contains(to))
        return {.reason = say::step_refused(to, why_not_attacked(board, man, to))};
    const auto there = board.at(to);
    if (!there) return {.is_right = true, .reason = say::attacks_empty_square(to, man.piece.role)};
    const auto& reason = there->color == man.piece.color ? say::attacks_own_man : say::attacks_enemy_man;
    return {.is_right = true, .reason = reason(to, man.piece.role, there->role)};
}

Message rule_of_attack(const Setting& setting) {
    const auto [side, role] = setting.man().piece;
    return say::as_sentence(role == Role::pawn ? say::how_a_pawn_attacks(side) : how_it_moves(role));
}

Messages explain_attacks(const Setting& setting) {
    const Board& board = setting.board();
    const Man man = setting.man();
    const SquareSet attacked = board.attacks_from(man.square);
    Messages lines{rule_of_attack(setting)};
    if (const SquareSet enemies = attacked & board.men(opposite(man.piece.color)); enemies.any())
        lines.push_back(say::attacks_these_men(man, men_on(board, enemies)));
    if (const SquareSet friends = attacked & board.men(man.piece.color); friends.any())
        lines.push_back(say::protects_these_men(man, men_on(board, friends)));
    if (attacks(man.piece, man.square, {}) != attacked) lines.emplace_back(say::line_ends_at_first_man);
    return lines;
}

}  // namespace

constinit const Question ask::king_moves{
    .name = "kingmoves",
    .form = Question::Form::squares,
    .wants = Question::Wants::all,
    .names_subject = false,
    .subjects = own_king,
    .prompt = [](const Setting& setting) { return say::ask_king_moves(setting.side()); },
    .how_to_answer = say::write_squares,
    .hint = king_hint,
    .choices = [](const Setting& setting) { return for_every_square(setting, judge_king_square); },
    .explanation =
        [](const Setting& setting) {
            return explain(setting.position, judge_king_moves(setting.position, setting.side()), setting.notation);
        }};

constinit const Question ask::attacked_squares{
    .name = "attacks",
    .form = Question::Form::squares,
    .wants = Question::Wants::all,
    .names_subject = true,
    .subjects = [](const Position& position) { return position.board().occupied(); },
    .prompt = [](const Setting& setting) { return say::ask_attacks(setting.man()); },
    .how_to_answer = say::write_attacked_squares,
    .hint = [](const Setting& setting) { return say::hint_attacks(rule_of_attack(setting)); },
    .choices = [](const Setting& setting) { return for_every_square(setting, judge_attack); },
    .explanation = explain_attacks};

}  // namespace korol
