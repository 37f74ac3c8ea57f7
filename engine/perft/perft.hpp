#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "engine/cpu/tier.hpp"
#include "engine/perft/perft_table.hpp"

namespace korol {

/// Keeps the recursion within any stack. No count of a live position this deep would ever finish.
inline constexpr int max_perft_depth = 64;

/// The hot code of one tier. All tiers give the same counts.
struct PerftKernel {
    /// The number of move sequences of exactly `depth` plies. It means nothing if `stop` has been raised.
    std::uint64_t (*count_leaves)(const Position& position, int depth, const std::atomic<bool>& stop);
    /// The same, but it counts no subtree that the table knows, and tells the table the others.
    std::uint64_t (*count_leaves_hashed)(const Position& position, int depth, PerftTable& table,
                                         const std::atomic<bool>& stop);
};
extern const PerftKernel baseline_perft, avx2_perft, avx512_perft;

/// Requires `tier <= best_tier()`.
inline const PerftKernel& perft_kernel([[maybe_unused]] Tier tier) {
    if constexpr (has_wide_tiers) {
        if (tier != Tier::baseline) return tier == Tier::avx2 ? avx2_perft : avx512_perft;
    }
    return baseline_perft;
}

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
