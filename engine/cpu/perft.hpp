#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "engine/cpu/tier.hpp"

namespace korol {

/// Keeps the recursion within any stack. No count of a live position this deep would ever finish.
inline constexpr int max_perft_depth = 64;

struct MoveCount {
    Move move;
    std::uint64_t leaves;
};

/// For each legal move, the sequences of `depth` plies that start with it; nothing if `stop` was raised first.
/// Requires a depth from 1 to `max_perft_depth`.
std::optional<std::vector<MoveCount>> divide(const Position& position, int depth, Tier tier, int threads,
                                             const std::atomic<bool>& stop);

std::uint64_t total_leaves(const std::vector<MoveCount>& counts);

}  // namespace korol
