#include "protocol/teaching/collector.hpp"

#include <fmt/format.h>

#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/teaching/exercise_record.hpp"

namespace korol {

Collector::Collector(const Topics& topics, const Query& query, std::size_t most, std::uint64_t seed,
                     endings::Prober& prober)
    : topics_(topics), prober_(prober), matcher_(query, prober) {
    for (const Topic* topic : topics) pickers_.emplace_back(*topic, most, seed, prober);
}

Failure Collector::offer(const Entry& entry, const std::string& file_name, Notes& notes) {
    const Record& record = entry.record;
    if (auto failure = require_readable(record.fields)) return failure;
    const Result<const Topic*> own = topic_of(record);
    if (own && (topics_.empty() || std::ranges::count(topics_, *own) != 0))
        return keep(entry.was_given_by_its_end ? Record{entry.final_diagram, record.fields} : record, **own, notes);
    if (topics_.empty()) return own.error();

    if (find_defects(record.diagram)) return fail(say::not_playable(why_unplayable(record.diagram)));
    std::vector<Picker::Place> places;
    Game game = entry.game();
    do {
        if (matcher_.matches(game.position()))
            places.push_back({game.position(), entry.moves.empty() ? std::nullopt : std::optional{game.ply()}});
    } while (game.step_forward());
    const std::string source = fmt::format("{}:{}", file_name, entry.line);
    for (Picker& picker : pickers_) picker.offer(places, record.fields, source);
    return std::nullopt;
}

Failure Collector::keep(const Record& record, const Topic& topic, Notes& notes) {
    if (ready_made_.size() == most_exercises) return fail(say::too_many_exercises(most_exercises));
    Result<Exercise> exercise = read_exercise(record, topic, prober_, notes);
    if (!exercise) return exercise.error();
    if (matcher_.matches(exercise->position)) ready_made_.push_back(std::move(*exercise));
    return std::nullopt;
}

}  // namespace korol
