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

    bool matches(const Position& position);
    /// One that is not playable has only its men and its turn to show.
    bool matches(const Diagram& diagram);
    /// The quick part of the test: all but best play. Threads may share it.
    [[nodiscard]] bool may_match(const Position& position) const;
    /// Whether a motif that is asked for shows within two moves. Where any position will do, the deeper ones are not
    /// worth a search.
    bool is_promising(const Position& position);
    /// Roughly how far the position is from a match, for a search to climb on. Zero if it is one.
    int shortfall(const Position& position);

    /// How many positions it has looked ahead to since the last call. That never depends on what is solved already.
    int take_effort() { return std::exchange(effort_, 0); }

private:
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
