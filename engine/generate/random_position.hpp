#pragma once

#include "engine/base/checkpoint.hpp"
#include "engine/endings/prober.hpp"
#include "engine/generate/placement.hpp"
#include "engine/reach/prove/prover.hpp"

namespace korol {

struct RandomPosition {
    Diagram diagram;
    /// It may be absent if the request was `quick`.
    std::optional<Proof> proof;
};

/// How many attempts at a proof a candidate gets before it is discarded.
inline constexpr int attempts_per_candidate = 10;

/// Position number `index` of a seed, the same on every platform. Nothing if it gives up, which it does after a
/// fixed amount of work, or if the prober has trouble. Requires a query without a conflict, which needs no games.
std::optional<RandomPosition> draw_position(const RandomRequest& request, std::uint64_t seed, std::uint64_t index,
                                            endings::Prober& prober, const Checkpoint& go_on = no_checkpoint);

}  // namespace korol
