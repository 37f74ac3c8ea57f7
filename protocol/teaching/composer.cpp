#include "protocol/teaching/composer.hpp"

#include "engine/generate/random_position.hpp"
#include "engine/query/conflict.hpp"

namespace korol {
namespace {

/// The models in the order in which to try them. Each comes first twice in a round, so none is rare, and yet the next
/// cannot be guessed.
std::vector<const Case*> models_in_turn(const Topic& topic, std::uint64_t seed, std::uint64_t index) {
    const std::size_t count = topic.models.size();
    std::vector<std::size_t> round;
    for (std::size_t turn = 0; turn < 2 * count; ++turn) round.push_back(turn % count);
    Rng{seed, index / round.size()}.shuffle(round);

    std::vector<const Case*> models;
    for (std::size_t step = 0; step < count; ++step)
        models.push_back(&topic.models[(round[index % round.size()] + step) % count]);
    return models;
}

/// Or the fifty-move rule might cut a win short.
Diagram with_fresh_counters(Diagram diagram) {
    diagram.clock = 0;
    diagram.move_number = 1;
    return diagram;
}

CountRange men_for(const Topic& topic, std::uint64_t index) {
    const int level = static_cast<int>(std::min<std::uint64_t>(index / 2, 5));
    return {topic.fewest_men + level, topic.fewest_men + 2 + 2 * level};
}

}  // namespace

std::optional<Exercise> compose_exercise(const Topic& topic, const Query& query, std::uint64_t seed,
                                         std::uint64_t index, endings::Prober& prober, const Checkpoint& go_on) {
    // Topics that share a seed must not share their games.
    const std::uint64_t own_seed = Rng{seed, static_cast<std::uint64_t>(&topic - all_topics().data())}.next();
    const auto attempt = [&](const Case& kind, bool is_model) -> std::optional<Exercise> {
        auto wanted = intersection(kind.query, query);
        if (!wanted) return std::nullopt;
        if (is_model && !wanted->men && !wanted->material && !query.asks_for_best_play())
            wanted->men = men_for(topic, index);
        if (find_conflict(*wanted)) return std::nullopt;

        const auto accepts = [&](const Position& position) { return topic.subjects(position, kind, prober).any(); };
        const RandomRequest request{.query = *wanted, .natural = true, .hurried = is_model, .accepts = accepts};
        const auto drawn = draw_position(request, own_seed, index, prober, go_on);
        if (!drawn) return std::nullopt;
        const Position position = *Position::from(with_fresh_counters(drawn->diagram));
        return Exercise{&topic, &prober.tables(), position,
                        Rng{own_seed, index}.pick(topic.subjects(position, kind, prober))};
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
