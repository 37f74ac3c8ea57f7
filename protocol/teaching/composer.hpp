#pragma once

#include "engine/base/checkpoint.hpp"
#include "engine/endings/prober.hpp"
#include "protocol/teaching/exercise.hpp"

namespace korol {

/// Exercise number `index` of a seed, in a natural position that meets the query too. The first have the fewest men.
/// Nothing if it gives up, or if the prober has trouble.
std::optional<Exercise> compose_exercise(const Topic& topic, const Query& query, std::uint64_t seed,
                                         std::uint64_t index, endings::Prober& prober,
                                         const Checkpoint& go_on = no_checkpoint);

}  // namespace korol
