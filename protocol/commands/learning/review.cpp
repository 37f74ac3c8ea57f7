// Reviewing the present game, and trying its mistakes again.

#include "protocol/language/phrases/review.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/commands/game_record.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "protocol/review/reason.hpp"
#include "protocol/review/review_report.hpp"
#include "protocol/teaching/question_report.hpp"

namespace korol::commands {
namespace {

/// The one that is named, or else the person's, or else both.
ByColor<bool> sides_meant(const Call& call) {
    const Sparring* sparring = call.workspace.any_sparring();
    std::optional<Color> side = call.arguments[arg::reviewed_side];
    if (!side && sparring != nullptr) side = sparring->person;
    return {side != Color::black, side != Color::white};
}

ByColor<bool> only(Color side) { return {side == Color::white, side == Color::black}; }

Result<review::Review> review_of(const Game& game, ByColor<bool> sides, const Call& call) {
    double done = 0;
    Searcher searcher;
    endings::Prober prober = call.prober();
    review::Assessor assessor{review::own_engine(searcher, [&] { return call.reviewing(done); }), prober};
    auto reviewed = review_game(game, {.sides = sides, .progress = [&](double share) { done = share; }}, assessor);
    if (!reviewed) return trouble_of(prober).value_or(fail(say::command_stopped, Cause::stopped));
    return std::move(*reviewed);
}

/// Its worst mistakes come back as exercises, if they have a reason to learn from. `game` is all of what was reviewed.
void remember(const review::Review& reviewed, const Game& game, const Call& call) {
    constexpr std::size_t most_from_a_game = 3;
    std::vector<Exercise> exercises;
    for (const std::size_t ply : reviewed.worst_first()) {
        const review::Mistake& mistake = reviewed.mistakes.at(ply);
        const bool has_reason = mistake.kind != review::Kind::other || mistake.draws || mistake.escape;
        if (has_reason && mistake.grade >= review::Grade::mistake && exercises.size() < most_from_a_game)
            exercises.push_back(exercise_of(mistake, {}, call.tables));
    }
    call.workspace.memory.change(
        [&](Profile& profile) {
            for (const Exercise& exercise : exercises) profile.miss_once(exercise, today());
            std::erase_if(profile.unreviewed, [&](const KeptGame& kept) {
                return reviewed.sides[kept.person] && kept.game.is_same_game(game);
            });
        },
        call.notes);
}

/// Afterwards the workspace has a review of its game.
Failure have_review(const Call& call, ByColor<bool> sides) {
    Workspace& workspace = call.workspace;
    if (workspace.review() != nullptr && workspace.review()->sides == sides) return std::nullopt;
    const std::size_t plies = workspace.game().moves().size();
    if (plies == 0) return fail(say::no_moves_to_review, Cause::not_now);
    if (plies > review::longest_game)
        return fail(say::game_too_long_to_review(plies, review::longest_game), Cause::too_large);

    Result<review::Review> reviewed = review_of(workspace.game(), sides, call);
    if (!reviewed) return reviewed.error();
    const Sparring* sparring = workspace.any_sparring();
    // A review of one side is for that player.
    const bool is_own = sparring != nullptr ? sides == only(sparring->person) : voice_for(sides) == Voice::to_player;
    if (is_own) remember(*reviewed, workspace.game(), call);
    workspace.keep(std::move(*reviewed));
    return std::nullopt;
}

}  // namespace

Failure review_kept_games(const Call& call) {
    const std::vector<KeptGame> waiting = call.workspace.memory.recall(call.notes).unreviewed;
    for (const auto& [game, person, seed] : waiting) {
        const std::span<const Move> moves = game.moves().first(std::min(game.moves().size(), review::longest_game));
        const auto reviewed = review_of(Game{game.start(), {moves.begin(), moves.end()}}, only(person), call);
        if (!reviewed) return reviewed.error();
        remember(*reviewed, game, call);
    }
    return std::nullopt;
}

Result<Answer> review(const Call& call) {
    if (auto failure = have_review(call, sides_meant(call))) return *failure;
    return Answer{ReviewReport{*call.workspace.review()}};
}

Result<Answer> retry(const Call& call) {
    Workspace& workspace = call.workspace;
    const std::optional<Color> side = call.arguments[arg::reviewed_side];
    if (workspace.review() == nullptr || (side && !workspace.review()->sides[*side])) {
        if (auto failure = have_review(call, sides_meant(call))) return *failure;
    }
    const review::Review& reviewed = *workspace.review();
    Retry fresh{reviewed.game, std::make_shared<const Record>(game_record(workspace)), {}, {}};
    if (workspace.any_sparring() != nullptr) fresh.sparring = *workspace.any_sparring();
    for (const std::size_t ply : reviewed.worst_first()) {
        const review::Mistake& mistake = reviewed.mistakes.at(ply);
        if (!side || side == mistake.position.turn()) fresh.waiting.emplace_back(ply, mistake);
    }
    if (fresh.waiting.empty()) return fail(say::nothing_to_retry, Cause::not_found);
    std::ranges::reverse(fresh.waiting);
    if (const auto ply = call.arguments[arg::retried_ply]) {
        const auto first = std::ranges::find(fresh.waiting, *ply, [](const auto& each) { return each.first; });
        if (first == fresh.waiting.end()) return fail(say::no_mistake_at(*ply), Cause::not_found);
        std::rotate(first, first + 1, fresh.waiting.end());
    }
    return next_mistake(workspace.series.emplace<Retry>(std::move(fresh)), call);
}

Result<Answer> next_mistake(Retry& retry, const Call& call) {
    if (retry.waiting.empty()) return fail(say::all_retried, Cause::not_found);
    const auto [ply, mistake] = std::move(retry.waiting.back());
    retry.waiting.pop_back();
    const Exercise exercise = exercise_of(mistake, {}, call.tables);
    call.workspace.set(retry.game.at(ply), retry.record,
                       std::make_shared<OpenQuestion>(OpenQuestion{.exercise = exercise, .paused = retry.sparring}));
    call.workspace.view = exercise.position.turn();
    return Answer{QuestionReport{exercise}};
}

}  // namespace korol::commands
