#pragma once

#include <map>

#include "engine/query/matcher.hpp"
#include "protocol/formats/reader.hpp"
#include "protocol/teaching/exercise.hpp"

namespace korol {

/// Draws one topic's exercises from games and positions, in memory that does not grow with them. It prefers the topic's
/// models, then a game that it has not used yet, and then few men.
class Picker {
public:
    Picker(const Topic& topic, std::size_t most, std::uint64_t seed, endings::Prober& prober);

    /// The positions of one game, each with its ply; or a record's one position, without.
    struct Place {
        Position position;
        std::optional<std::size_t> ply;
    };
    /// What those have in common.
    struct Source {
        const std::vector<Field>& fields;
        /// It is empty unless the record is a puzzle.
        std::span<const Move> solution;
        Exercise::Origin origin;
    };
    void offer(std::span<const Place> places, const Source& source);

    /// The models take turns, so any number of the first are a fair mixture. A position that the lesson has already is
    /// a last resort.
    [[nodiscard]] std::vector<Exercise> picked(std::size_t count, std::span<const Exercise> lesson) const;

private:
    /// The lower, the better.
    struct Rank {
        /// How many before it in its game look much the same, and how many there are in all.
        std::size_t lookalikes, earlier;
        std::uint64_t lot;
        auto operator<=>(const Rank&) const = default;
    };
    using Shelf = std::map<Rank, Exercise>;
    struct Fit {
        std::uint64_t lot;
        const Place* place;
        std::size_t shelf;
        SquareSet subjects;
    };

    SquareSet subjects_in(const Position& position, const Case& kind);
    void add_fits(const Place& place, std::vector<Fit>& fits);
    [[nodiscard]] std::uint64_t lot_of(const Position& position, std::size_t shelf) const;
    [[nodiscard]] std::shared_ptr<const Task> task_in(const Position& position, std::span<const Move> solution) const;

    const Topic& topic_;
    std::size_t most_;
    std::uint64_t seed_;
    endings::Prober& prober_;
    /// One for each model, and then one for each case of the topic's scope.
    std::vector<Shelf> shelves_;
};

}  // namespace korol
