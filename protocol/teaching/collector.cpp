#include "protocol/teaching/collector.hpp"

#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/teaching/course.hpp"
#include "protocol/teaching/exercise_record.hpp"
#include "protocol/teaching/solution.hpp"
#include "protocol/teaching/tasks/puzzle_task.hpp"

namespace korol {
namespace {

/// The entry as it would be an exercise. A few moves from a position that was set up are that position's solution,
/// and a comment before them is its prompt.
Record as_exercise(const Entry& entry) {
    if (entry.was_given_by_its_end) return {entry.final_diagram, entry.record.fields};
    Record record{entry.record.diagram, entry.record.fields};
    if (entry.moves.empty() || entry.moves.size() > longest_solution || record.diagram == Diagram::start() ||
        find_defects(record.diagram) || has_solution(record.fields))
        return record;
    const Result<const Topic*> topic = topic_of(record);
    if (!topic || &(*topic)->question == &ask::line)
        record.set({std::string{solution_key}, unnumbered_line(*Position::from(record.diagram), entry.moves)});
    const Movetext opening = entry.record.movetext ? split_at_moves(*entry.record.movetext).front() : Movetext{};
    const auto* comment = opening.empty() ? nullptr : std::get_if<Comment>(&opening.front());
    if (!topic && comment != nullptr && record.find("prompt") == nullptr)
        record.set({"prompt", prose_of(comment->text)});
    return record;
}

}  // namespace

Collector::Collector(const Topics& topics, const Query& query, std::size_t most, std::uint64_t seed,
                     endings::Prober& prober)
    : topics_(topics), prober_(prober), matcher_(query, prober) {
    for (const Topic* topic : topics) pickers_.emplace_back(*topic, most, seed, prober);
}

Failure Collector::offer(const Entry& entry, const std::string& file, Notes& notes) {
    const Record& record = entry.record;
    const Record written = as_exercise(entry);
    if (auto failure = require_readable(takes_any_topic_ ? written.fields : record.fields)) return failure;
    const Result<const Topic*> own = topic_of(written);
    if (own && (takes_any_topic_ || std::ranges::count(topics_, *own) != 0))
        return keep(written, **own, {file, entry.line}, notes);
    if (topics_.empty()) return own.error();

    if (find_defects(record.diagram)) return fail(say::not_playable(why_unplayable(record.diagram)));
    std::vector<Picker::Place> places;
    Game game = entry.game();
    do {
        if (matcher_.matches(game.position(), game.moves().subspan(game.ply())))
            places.push_back({game.position(), entry.moves.empty() ? std::nullopt : std::optional{game.ply()}});
    } while (game.step_forward());

    std::vector<Move> solution;
    const auto has_theme = [](const Topic* topic) { return topic->theme.has_value(); };
    if (entry.moves.empty() && has_solution(record.fields) && std::ranges::any_of(topics_, has_theme)) {
        Result<std::vector<Move>> moves = read_solution(game.position(), record.fields);
        if (!moves) return moves.error();
        solution = std::move(*moves);
    }
    for (Picker& picker : pickers_) picker.offer(places, {record.fields, solution, {file, entry.line}});
    return std::nullopt;
}

Failure Collector::keep(const Record& record, const Topic& topic, Exercise::Origin origin, Notes& notes) {
    if (ready_made_.size() == most_ready_made_) return fail(say::too_many_exercises(most_ready_made_));
    Result<Exercise> exercise = read_exercise(record, topic, prober_, notes);
    if (!exercise) return exercise.error();
    exercise->origin = std::move(origin);
    if (is_wanted_(*exercise) && matcher_.matches(exercise->position)) ready_made_.push_back(std::move(*exercise));
    return std::nullopt;
}

}  // namespace korol
