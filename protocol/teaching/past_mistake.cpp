#include "protocol/teaching/past_mistake.hpp"

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/reports/commentary.hpp"
#include "protocol/review/reason.hpp"

namespace korol {
namespace {

Message praise_of_best(const Setting& setting) {
    const review::Mistake& mistake = setting.past->mistake();
    return mistake.exact ? explain(setting.position, mistake.exact->back(), setting.notation)
                         : setting.past->hints(setting.notation).answer();
}

Choice judge_attempt(const Setting& setting, Move move) {
    const Move best = setting.past->mistake().best();
    if (move == best) return {.is_right = true, .reason = praise_of_best(setting)};
    const review::Attempt& attempt =
        *std::ranges::find(setting.past->attempts(setting.tables), move, &review::Attempt::move);
    if (attempt.is_good)
        return {
            .is_right = true, .reason = say::move_is_as_good(setting.text(move), setting.text(best)), .is_spare = true};
    const auto fault = attempt.mistake ? what_it_allows(*attempt.mistake, setting.notation) : std::nullopt;
    return {.reason = fault.value_or(say::move_is_not_best(setting.text(move)))};
}

Messages explain_past_mistake(const Setting& setting) {
    const review::Mistake& mistake = setting.past->mistake();
    const auto fault = what_it_allows(mistake, setting.notation);
    Messages lines;
    if (mistake.missed || mistake.exact) lines.push_back(praise_of_best(setting));
    if (fault) lines.push_back(say::in_the_game(*fault));
    if (lines.empty()) lines.push_back(say::no_simple_reason(setting.text(mistake.played)));
    return lines;
}

}  // namespace

const std::vector<review::Attempt>& PastMistake::attempts(endings::Tables& tables) const {
    endings::Prober prober{tables};
    if (attempts_.empty()) attempts_ = review::judge_attempts(mistake_, prober);
    return attempts_;
}

Hints PastMistake::hints(Notation notation) const {
    return {mistake_.position, mistake_.best(), mistake_.missed ? &*mistake_.missed : nullptr,
            mistake_.exact ? mistake_.exact->back().outcome : std::nullopt, notation};
}

constinit const Question ask::better_move{
    .name = "better",
    .form = Question::Form::moves,
    .wants = Question::Wants::one,
    .names_subject = false,
    .subjects = own_king,
    .prompt =
        [](const Setting& setting) {
            return say::ask_better_move(setting.side(), setting.text(setting.past->mistake().played));
        },
    .how_to_answer = say::write_one_move,
    .hint = [](const Setting& setting) { return say::paragraph(setting.past->hints(setting.notation).step(0)); },
    .choices =
        [](const Setting& setting) {
            return for_every_move(setting, [&](Move move) { return judge_attempt(setting, move); });
        },
    .explanation = explain_past_mistake};

const Topic& mistakes_topic() {
    static const Topic topic{"mistakes", say::mistakes_title, say::mistakes_intro, ask::better_move, 0, {}, {}};
    return topic;
}

}  // namespace korol
