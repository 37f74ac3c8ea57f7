#include "protocol/teaching/composer.hpp"

#include "engine/generate/random_position.hpp"
#include "engine/query/conflict.hpp"
#include "engine/query/matcher.hpp"
#include "protocol/teaching/course.hpp"

namespace korol {
namespace {

/// The models in the order in which to try them. Each comes first twice in a round, so none is rare, and yet the next
/// cannot be guessed.
std::vector<const Case*> models_in_turn(const Topic& topic, std::uint64_t seed, std::uint64_t index) {
    const std::size_t count = topic.models.size();
    if (topic.drill) return {&topic.models[std::min<std::uint64_t>(index, count - 1)]};
    std::vector<std::size_t> round;
    for (std::size_t turn = 0; turn < 2 * count; ++turn) round.push_back(turn % count);
    Rng{seed, index / round.size()}.shuffle(round);

    std::vector<const Case*> models;
    for (std::size_t step = 0; step < count; ++step)
        models.push_back(&topic.models[(round[index % round.size()] + step) % count]);
    return models;
}

/// Or the fifty-move rule might cut a win short.
Position with_fresh_counters(const Position& position) {
    Diagram diagram = without_idle_en_passant(position.diagram());
    diagram.clock = 0;
    diagram.move_number = 1;
    return *Position::from(diagram);
}

CountRange men_for(const Topic& topic, std::uint64_t index) {
    const int level = static_cast<int>(std::min<std::uint64_t>(index / 2, 5));
    // Few games are still open when hardly a man is left.
    if (topic.theme) return {topic.fewest_men + level, 22 + level};
    return {topic.fewest_men + level, topic.fewest_men + 2 + 2 * level};
}

/// Of a kind that sets up its own positions.
bool set_up_until_accepted(const Case& kind, const RandomRequest& request, Rng rng, endings::Prober& prober) {
    constexpr int most_tries = 2000;
    Matcher matcher{request.query, prober};
    for (int tries = 0; tries < most_tries && prober.trouble() == endings::Prober::Trouble::none; ++tries) {
        const Diagram drawn = kind.draw(rng);
        const auto position = Position::from(rng.one_in(2) ? mirrored(drawn) : drawn);
        if (position && matcher.matches(*position) && request.accepts(*position)) return true;
    }
    return false;
}

}  // namespace

std::optional<Exercise> compose_exercise(const Topic& topic, const Query& query, std::uint64_t seed,
                                         std::uint64_t index, endings::Prober& prober, const Checkpoint& go_on) {
    // Topics that share a seed must not share their games.
    const std::uint64_t own_seed = Rng{seed, static_cast<std::uint64_t>(&topic - all_topics().data())}.next();
    const auto attempt = [&](const Case& kind, bool is_model) -> std::optional<Exercise> {
        auto wanted = intersection(kind.query, query);
        if (!wanted) return std::nullopt;
        if (is_model && !wanted->men && wanted->outline().empty() && !query.asks_for_best_play())
            wanted->men = men_for(topic, index);
        if (find_conflict(*wanted)) return std::nullopt;

        // Its task looks for the motif anyway, and much sooner.
        if (topic.implies.motifs) wanted->motifs.reset();

        // The last position to be accepted is the one that is drawn.
        std::optional<Exercise> exercise;
        const auto accepts = [&](const Position& drawn) {
            const SquareSet subjects = topic.subjects(drawn, kind, prober);
            if (subjects.empty()) return false;
            const Position position = with_fresh_counters(drawn);
            exercise = {&topic, &prober.tables(), position, Rng{own_seed, index}.pick(subjects)};
            if (topic.needs_task()) exercise->task = topic.task_in(position, prober);
            return !topic.needs_task() || exercise->task;
        };
        RandomRequest request{.query = *wanted, .natural = !topic.drill, .hurried = is_model, .accepts = accepts};
        if (topic.theme) request.glimpses = [&](const Position& it) { return topic.subjects(it, kind, prober).any(); };
        const bool is_found = kind.draw != nullptr ? set_up_until_accepted(kind, request, Rng{own_seed, index}, prober)
                                                   : draw_position(request, own_seed, index, prober, go_on).has_value();
        return is_found ? exercise : std::nullopt;
    };

    for (const Case* model : models_in_turn(topic, own_seed, index)) {
        if (auto exercise = attempt(*model, true)) return exercise;
    }
    for (const Case& kind : topic.scope) {
        if (!go_on()) break;
        if (auto exercise = attempt(kind, false)) return exercise;
    }
    return std::nullopt;
}

}  // namespace korol
