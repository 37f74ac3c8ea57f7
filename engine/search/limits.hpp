#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/chess/move.hpp"
#include "engine/search/score.hpp"
#include "engine/search/stop_signal.hpp"

namespace korol {

/// The search ends at the first limit that it meets.
struct Limits {
    std::optional<Depth> depth;
    std::optional<std::uint64_t> nodes;
    /// No further iteration is begun after so many nodes.
    std::optional<std::uint64_t> soft_nodes;
    /// In moves.
    std::optional<int> mate;
    std::optional<Milliseconds> move_time;

    /// The clock of the side to move.
    std::optional<Milliseconds> remaining;
    Milliseconds increment{};
    std::optional<int> moves_to_go;
    /// Time that each move loses outside the engine.
    Milliseconds overhead{};

    /// Holds the answer back until the search is stopped.
    bool infinite = false;
    /// Legal moves to choose from. Empty means all.
    std::vector<Move> root_moves;

    /// The longest mate that is looked for. Requires `mate`.
    [[nodiscard]] int mate_within_depth() const { return std::min(*mate, (depth.value_or(max_ply) + 1) / 2); }
};

}  // namespace korol
