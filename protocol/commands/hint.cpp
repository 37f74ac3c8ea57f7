// Hints, for the open question or in a game.

#include "engine/review/combination.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/commands/position_report.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/reports/outcome_report.hpp"

namespace korol::commands {
namespace {

Answer next_step(const Hints& hints, Workspace& workspace) {
    const int step = workspace.count_hint();
    Messages lines = hints.step(step);
    if (step + 1 < Hints::steps) lines.emplace_back(say::hint_again);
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
        return next_step({position, best.line.front(), best.point ? &*best.point : nullptr, {}, Notation::san},
                         call.workspace);
    }
    const bool mates_soon = known.outcome->is_win() && *known.outcome->moves <= longest_searched_mate;
    const auto mate = mates_soon ? tactics::point_of(game, known.line, position.board()) : std::nullopt;
    return next_step({position, known.line.front(), mate ? &*mate : nullptr, known.outcome, Notation::san},
                     call.workspace);
}

}  // namespace

Result<Answer> hint(const Call& call) {
    if (call.workspace.sparring() != nullptr) return hint_in_game(call);
    if (call.workspace.question() == nullptr) return fail(say::no_open_question, Cause::not_now);
    const Exercise& exercise = call.workspace.question()->exercise;
    return exercise.past ? next_step(exercise.past->hints(Notation::san), call.workspace)
                         : Answer{Advice{{exercise.hint()}}};
}

}  // namespace korol::commands
