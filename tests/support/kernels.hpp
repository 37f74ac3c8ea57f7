#pragma once

#include <vector>

#include "engine/cpu/tier.hpp"

namespace korol {

extern const Kernels eight_lane_kernels;

namespace test {

inline std::vector<const Kernels*> runnable_kernels() {
    std::vector<const Kernels*> all{&eight_lane_kernels};
    for (const Tier tier : tiers) {
        if (tier <= best_tier()) all.push_back(&kernels(tier));
    }
    return all;
}

}  // namespace test
}  // namespace korol
