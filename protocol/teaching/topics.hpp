#pragma once

#include "engine/query/query.hpp"
#include "protocol/language/error.hpp"
#include "protocol/teaching/question.hpp"

namespace korol {

/// A kind of position.
struct Case {
    Query query;
    /// What a query cannot say.
    bool (*shows)(const Position& position, Square subject) = [](const Position&, Square) { return true; };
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
    /// The best exercises: each has one point and a tempting wrong answer. They come equally often.
    std::vector<Case> models;

    /// The men that it can ask about, in a position that meets the case's query.
    [[nodiscard]] SquareSet subjects(const Position& position, const Case& kind, endings::Prober& prober) const;
    /// Whether some position of its scope may meet the query.
    [[nodiscard]] bool allows(const Query& query) const;
};

using Topics = std::vector<const Topic*>;

/// In the order of the course.
std::span<const Topic> all_topics();
std::vector<std::string_view> topic_names();
/// Of these topics, those that are most about what the query asks for. There are none if it asks for a mate, and no
/// topic is about one so long.
Topics best_suited(const Topics& topics, const Query& query);
/// Null after the last.
const Topic* topic_after(const Topic& topic);
/// In any letter case.
Result<const Topic*> topic_named(std::string_view name);

}  // namespace korol
