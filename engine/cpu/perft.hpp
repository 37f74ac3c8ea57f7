#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "engine/cpu/perft_table.hpp"
#include "engine/cpu/tier.hpp"

namespace korol {

/// Keeps the recursion within any stack. No count of a live position this deep would ever finish.
inline constexpr int max_perft_depth = 64;

struct MoveCount {
    Move move;
    std::uint64_t leaves;
};

struct PerftSettings {
    Tier tier = best_tier();
    int threads = 1;
    /// May be null.
    PerftTable* table = nullptr;
};

/// For each legal move, the sequences of `depth` plies that start with it; nothing if `stop` was raised first.
/// Requires a depth from 1 to `max_perft_depth`.
std::optional<std::vector<MoveCount>> divide(const Position& position, int depth, const PerftSettings& settings,
                                             const std::atomic<bool>& stop);

/// At most `too_many_leaves`.
std::uint64_t total_leaves(const std::vector<MoveCount>& counts);

}  // namespace korol
