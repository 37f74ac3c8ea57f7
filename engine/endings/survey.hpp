#pragma once

#include "engine/endings/tables/tables.hpp"

namespace korol::endings {

struct LongestMate {
    int moves = 0;
    /// The side to move mates in so many. There is none if nobody can mate.
    std::optional<Diagram> diagram{};
};

/// All endings with three men up to so many, each after those that it leads into. White is the stronger side.
std::vector<Material> all_endings(int men = most_men);

/// Solves both sides of a whole ending, or checks what the cache has of it. Nothing if `watch` breaks it off.
/// `with_zeroing` adds the distances to zeroing where a mate can take over fifty moves.
std::optional<LongestMate> solve_ending(const Material& ending, Tables& tables, const Watch& watch,
                                        bool with_zeroing = false);

}  // namespace korol::endings
