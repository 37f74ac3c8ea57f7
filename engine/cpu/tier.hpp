#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "engine/chess/position.hpp"
#include "engine/eval/evaluator.hpp"

namespace korol {

class PerftTable;

/// The instruction sets that the hot code is built for. Each includes the one before.
enum class Tier : std::uint8_t { baseline, avx2, avx512 };
inline constexpr std::array tiers{Tier::baseline, Tier::avx2, Tier::avx512};

/// The hot code of one tier. All tiers give the same answers.
struct Kernels {
    /// The number of move sequences of exactly `depth` plies. It means nothing if `stop` has been raised.
    std::uint64_t (*count_leaves)(const Position& position, int depth, const std::atomic<bool>& stop);
    /// The same, but it counts no subtree that the table knows, and tells the table the others.
    std::uint64_t (*count_leaves_hashed)(const Position& position, int depth, PerftTable& table,
                                         const std::atomic<bool>& stop);
    Score (*evaluate)(const Position& position, Evaluator& evaluator);
};

/// The highest tier that this processor runs.
Tier best_tier();

/// Requires `tier <= best_tier()`.
const Kernels& kernels(Tier tier);

}  // namespace korol
