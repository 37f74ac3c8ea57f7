// Hints, for the open question or in a game.

#include "engine/review/combination.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/commands/position_report.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/reports/outcome_report.hpp"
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

Result<Answer> hint_in_game(const Call& call) {
    const Game& game = call.workspace.game();
    if (auto failure = require_going(game, call.workspace.sparring())) return *failure;
    const Position& position = game.position();

    endings::Prober prober = call.prober();
    const endings::Commentary known = prober.covers(position) ? comment_on(position, prober) : endings::Commentary{};
    if (auto failure = trouble_of(prober)) return *failure;
    if (known.line.empty() || known.is_too_late || endings::is_cut_short(game, known.line)) {
        const review::BestPlay best = review::find_best_play(game);
        return next_step(
            Hints{position, best.line.front(), best.point ? &*best.point : nullptr, {}, Notation::san}.steps(),
            call.workspace);
    }
    const bool mates_soon = known.outcome->is_win() && *known.outcome->moves <= longest_searched_mate;
    const auto mate = mates_soon ? tactics::point_of(game, known.line, position.board()) : std::nullopt;
    return next_step(Hints{position, known.line.front(), mate ? &*mate : nullptr, known.outcome, Notation::san}.steps(),
                     call.workspace);
}

}  // namespace

Result<Answer> hint(const Call& call) {
    if (call.workspace.sparring() != nullptr) return hint_in_game(call);
    if (call.workspace.question() == nullptr) return fail(say::no_open_question, Cause::not_now);
    return next_step(call.workspace.question()->exercise.hints(), call.workspace);
}

}  // namespace korol::commands
