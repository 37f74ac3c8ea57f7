#pragma once

#include "engine/endings/prober.hpp"
#include "engine/query/query.hpp"
#include "engine/tactics/point.hpp"

namespace korol {

/// Tests positions against a query. What the prober does not know is no match.
class Matcher {
public:
    Matcher(const Query& query, endings::Prober& prober)
        : query_(query), prober_(prober), wants_check_(query.wants_check()) {}

    /// `next` are the moves of its game from there.
    bool matches(const Position& position, std::span<const Move> next = {});
    /// One that is not playable has only its men and its turn to show.
    bool matches(const Diagram& diagram, std::span<const Move> next = {});
    /// Plays the moves on a playable diagram, up to the first match after it. Returns how many it has played. If
    /// there is no match it returns nothing, and the diagram is of no more use.
    std::optional<std::size_t> play_to_match(Diagram& diagram, std::span<const Move> moves);
    /// Whether a motif that is asked for shows within two moves. Where any position will do, the deeper ones are not
    /// worth a search.
    bool is_promising(const Position& position);
    /// Roughly how far the position is from a match, for a search to climb on. Zero if it is one. Requires a
    /// query that needs no games.
    int shortfall(const Position& position);

    /// How many positions it has looked ahead to since the last call. That never depends on what is solved already.
    int take_effort() { return std::exchange(effort_, 0); }

private:
    [[nodiscard]] bool has_men(const Diagram& diagram, std::span<const Move> next) const;
    bool meets_conditions(const Position& position);
    [[nodiscard]] int shortfall_in_men(const Diagram& diagram) const;
    [[nodiscard]] int shortfall_on_board(const Position& position, const MoveList& moves) const;
    bool matches_best_play(const Position& position, const MoveList& moves);
    [[nodiscard]] bool shows_motif(const std::optional<tactics::Point>& point) const;
    bool has_wanted_mate(const Position& position, const MoveList& moves);

    const Query& query_;
    endings::Prober& prober_;
    bool wants_check_;
    int effort_ = 0;
};

}  // namespace korol
