// Hints, for the open question or in a game.

#include "engine/review/combination.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/commands/position_report.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "protocol/reports/tactic_words.hpp"
#include "protocol/review/hints.hpp"

namespace korol::commands {
namespace {

Answer next_step(const HintSteps& steps, Workspace& workspace) {
    const std::size_t step = std::min<std::size_t>(workspace.count_hint(), steps.size() - 1);
    Messages lines = steps[step];
    if (step + 1 < steps.size()) {
        lines.emplace_back(say::hint_again);
    } else if (step > 0 && workspace.question() != nullptr) {
        workspace.question()->attempt->was_told = true;
    }
    return Answer{Advice{std::move(lines)}};
}

/// Hands the hints for the present position to `use`, since they refer to what was found.
Result<Answer> with_hints(const Call& call, const std::function<Answer(const Hints&)>& use) {
    const Game& game = call.workspace.game();
    if (auto failure = require_going(game, call.workspace.sparring())) return *failure;
    const Position& position = game.position();

    endings::Prober prober = call.prober();
    const endings::Commentary known = prober.covers(position) ? comment_on(position, prober) : endings::Commentary{};
    if (auto failure = trouble_of(prober)) return *failure;
    if (known.line.empty() || known.is_too_late || endings::is_cut_short(game, known.line)) {
        const review::BestPlay best = review::find_best_play(game);
        return use(Hints{position, best.line.front(), best.point ? &*best.point : nullptr, {}, Notation::san});
    }
    const bool mates_soon = known.outcome->is_win() && *known.outcome->moves <= longest_searched_mate;
    const auto mate = mates_soon ? tactics::point_of(game, known.line, position.board()) : std::nullopt;
    return use(Hints{position, known.line.front(), mate ? &*mate : nullptr, known.outcome, Notation::san});
}

struct BestMoveAdvice : Advice {
    Figure figure;

    [[nodiscard]] Explanation remark(Style /*style*/) const { return {figure, sentences}; }
};

}  // namespace

Result<Answer> hint(const Call& call) {
    if (call.workspace.sparring() != nullptr)
        return with_hints(call, [&](const Hints& hints) { return next_step(hints.steps(), call.workspace); });
    if (call.workspace.question() == nullptr) return fail(say::no_open_question, Cause::not_now);
    call.workspace.question()->attempt->deeds.emplace_back("hint");
    return next_step(call.workspace.question()->exercise.hints(), call.workspace);
}

Result<Answer> advise(const Call& call) {
    return with_hints(call, [](const Hints& hints) {
        const Figure figure{.diagram = hints.position.diagram(), .arrows = {arrow_of(hints.best, Arrow::Kind::good)}};
        return Answer{BestMoveAdvice{{hints.steps().back()}, figure}};
    });
}

}  // namespace korol::commands
