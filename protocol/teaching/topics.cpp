#include "protocol/teaching/topics.hpp"

#include "engine/puzzles/finder.hpp"
#include "engine/query/conflict.hpp"
#include "protocol/teaching/tasks/puzzle_task.hpp"

namespace korol {
namespace {

/// All that a query could say of the case.
Query description(const Topic& topic, const Case& kind) { return *intersection(kind.query, topic.implies); }

bool can_meet(const Query& kind, const Query& query) {
    const auto both = intersection(kind, query);
    return both && !find_conflict(*both);
}

/// Whether the case asks for something that the query names too.
bool shares_a_point(const Query& kind, const Query& query) {
    if (query.motifs && kind.motifs) return true;
    if (query.mate) return kind.mate.has_value();
    if (query.with.has_only_move()) return kind.with.has_only_move();
    if (query.outcome) return kind.asks_for_best_play();
    const auto is_wanted = [&](auto feature) { return query.with.has(feature); };
    return (kind.material() && query.material()) || (kind.status && query.status) ||
           std::ranges::any_of(kind.with.features, is_wanted) || std::ranges::any_of(kind.with.reasons, is_wanted);
}

enum class Suitability : std::uint8_t { none, possible, by_model, by_scope };

Suitability suitability(const Topic& topic, const Query& query) {
    const auto is_about_it = [&](const Case& kind) {
        // That a puzzle starts without a check does not make it a lesson about checks.
        Query point = description(topic, kind);
        point.status = kind.query.status;
        return shares_a_point(point, query) && can_meet(description(topic, kind), query);
    };
    if (std::ranges::any_of(topic.scope, is_about_it)) return Suitability::by_scope;
    // Whoever names the men means an ending, and not the rare one in which they have never moved.
    const auto is_natural = [&](const Case& kind) {
        return can_meet(description(topic, kind), query) && !(query.material() && kind.query.castling_rights() > 0);
    };
    if (std::ranges::none_of(topic.models, is_natural)) return Suitability::none;
    return std::ranges::any_of(topic.models, is_about_it) ? Suitability::by_model : Suitability::possible;
}

}  // namespace

SquareSet Topic::subjects(const Position& position, const Case& kind, endings::Prober& prober) const {
    SquareSet fitting;
    for (const Square subject : question.subjects_in(position, prober)) {
        if (kind.shows(position, subject)) fitting |= subject;
    }
    return fitting;
}

std::shared_ptr<const Task> Topic::task_in(const Position& position, endings::Prober& prober) const {
    if (drill) return is_playable(position, drill->goal, prober) ? task_of(position, *drill) : nullptr;
    std::optional<puzzles::Puzzle> puzzle = find_puzzle(position, *theme);
    // It is checked as a coach's own puzzle is, since that is what it will be once it is saved and read back.
    return puzzle && !find_flaw(*puzzle, prober) ? task_of(std::move(*puzzle), theme, Author::korol) : nullptr;
}

bool Topic::allows(const Query& query) const {
    return std::ranges::any_of(scope, [&](const Case& kind) { return can_meet(description(*this, kind), query); });
}

Topics best_suited(const Topics& topics, const Query& query) {
    Topics best;
    Suitability most = query.mate ? Suitability::by_scope : Suitability::none;
    for (const Topic* topic : topics) {
        const Suitability suits = suitability(*topic, query);
        if (suits > most) best.clear();
        most = std::max(most, suits);
        if (suits == most) best.push_back(topic);
    }
    return best;
}

}  // namespace korol
