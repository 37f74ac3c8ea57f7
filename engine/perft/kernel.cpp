// The move counter of one tier: see engine/cpu/target.hpp.

#include "engine/perft/kernel_prelude.hpp"

KOROL_BEGIN_TIER
#include "engine/perft/hashed_counter.hpp"
#include "engine/perft/leaf_counter.hpp"
KOROL_END_TIER

namespace korol {

extern const PerftKernel KOROL_KERNEL;
constinit const PerftKernel KOROL_KERNEL{count_leaves, count_leaves_hashed};

}  // namespace korol
