#pragma once

#include "engine/base/rng.hpp"
#include "engine/puzzles/puzzle.hpp"
#include "engine/query/query.hpp"
#include "protocol/boards/figure.hpp"
#include "protocol/language/error.hpp"
#include "protocol/teaching/tasks/playout_task.hpp"

namespace korol {

/// A kind of position.
struct Case {
    Query query;
    /// What a query cannot say.
    bool (*shows)(const Position& position, Square subject) = [](const Position&, Square) { return true; };
    /// Sets one up, if chance would never do so. It may fail to be of the kind.
    Diagram (*draw)(Rng& rng) = nullptr;
};

/// A diagram that goes with an introduction.
struct Example {
    Figure figure;
    Message caption;
};

/// One step of the course.
struct Topic {
    std::string_view name;
    const Phrase<>& title;
    const Phrase<>& introduction;
    const Question& question;
    /// Of its first exercises.
    int fewest_men;
    /// Every exercise is of one of these.
    std::vector<Case> scope;
    /// The best exercises: each has one point and a tempting wrong answer. They come equally often, but those of
    /// an ending to play out are ever harder, and come in their order.
    std::vector<Case> models;

    /// It has one of these at most. Then a position is an exercise only if it gives a task.
    std::optional<puzzles::Theme> theme{};
    std::optional<Drill> drill{};
    /// What its task makes sure of, as a query would say it.
    Query implies{};
    std::optional<Example> example{};
    /// A mixed quiz leaves it out until the learner has met it.
    bool is_advanced = false;
    /// The title of its part of the course. Null if it is in none.
    const Phrase<>* chapter = nullptr;

    [[nodiscard]] bool needs_task() const { return theme || drill; }
    /// Requires that it needs one. Null if the position has none.
    [[nodiscard]] std::shared_ptr<const Task> task_in(const Position& position, endings::Prober& prober) const;

    /// The men that it can ask about, in a position that meets the case's query.
    [[nodiscard]] SquareSet subjects(const Position& position, const Case& kind, endings::Prober& prober) const;
    /// Whether some position of its scope may meet the query.
    [[nodiscard]] bool allows(const Query& query) const;
};

using Topics = std::vector<const Topic*>;

/// Of these topics, those that are most about what the query asks for. There are none if it asks for a mate, and no
/// topic is about one so long.
Topics best_suited(const Topics& topics, const Query& query);

}  // namespace korol
