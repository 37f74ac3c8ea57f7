#include "protocol/teaching/tasks/past_mistake.hpp"

#include "engine/review/retrial.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/reports/commentary.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "protocol/review/hints.hpp"
#include "protocol/review/mistake_record.hpp"

namespace korol {
namespace {

class PastMistake final : public Task {
public:
    explicit PastMistake(review::Mistake mistake) : mistake_(std::move(mistake)) {}

    void think(endings::Prober& prober) const override {
        if (!attempts_.empty()) return;
        std::vector<review::Attempt> judged = review::judge_attempts(mistake_, prober);
        throw_any_trouble(prober);
        attempts_ = std::move(judged);
    }

    [[nodiscard]] Message prompt(const Setting& setting) const override {
        return say::ask_better_move(setting.side(), setting.text(mistake_.played));
    }

    [[nodiscard]] Choice judge(const Setting& setting, Move move) const override {
        const Move best = mistake_.best();
        if (move == best) return {.is_right = true, .reason = praise_of_best(setting.notation)};
        endings::Prober prober{setting.tables};
        think(prober);
        const review::Attempt& attempt = *std::ranges::find(attempts_, move, &review::Attempt::move);
        if (attempt.is_good)
            return {.is_right = true,
                    .reason = say::move_is_as_good(setting.text(move), setting.text(best)),
                    .is_spare = true};
        const auto fault = attempt.mistake ? what_it_allows(*attempt.mistake, setting.notation) : std::nullopt;
        return {.reason = fault.value_or(say::move_is_not_best(setting.text(move)))};
    }

    [[nodiscard]] HintSteps hints(const Setting& setting) const override { return lead(setting.notation).steps(); }

    [[nodiscard]] Messages explanation(const Setting& setting) const override {
        const auto fault = what_it_allows(mistake_, setting.notation);
        Messages lines;
        if (mistake_.missed || mistake_.exact) lines.push_back(praise_of_best(setting.notation));
        if (fault) lines.push_back(say::in_the_game(*fault));
        if (lines.empty()) lines.push_back(say::no_simple_reason(setting.text(mistake_.played)));
        append(lines, definitions_for(lines));
        return lines;
    }

    [[nodiscard]] std::vector<Field> fields() const override { return fields_of(mistake_); }

private:
    [[nodiscard]] Hints lead(Notation notation) const {
        return {mistake_.position, mistake_.best(), mistake_.missed ? &*mistake_.missed : nullptr,
                mistake_.exact ? mistake_.exact->back().outcome : std::nullopt, notation};
    }

    [[nodiscard]] Message praise_of_best(Notation notation) const {
        return mistake_.exact ? explain(mistake_.position, mistake_.exact->back(), notation) : lead(notation).answer();
    }

    review::Mistake mistake_;
    mutable std::vector<review::Attempt> attempts_;
};

}  // namespace

std::shared_ptr<const Task> task_of(review::Mistake mistake) {
    return std::make_shared<PastMistake>(std::move(mistake));
}

}  // namespace korol
