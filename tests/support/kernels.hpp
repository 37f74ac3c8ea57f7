#pragma once

#include <vector>

#include "engine/endings/solver/workings.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/perft/perft.hpp"

namespace korol {

extern const PerftKernel eight_lane_perft;
extern const EvaluationKernel eight_lane_eval;
namespace endings {
extern const SolverKernel eight_lane_solver;
}

namespace test {

template <class Kernel>
std::vector<const Kernel*> runnable(const Kernel& eight_lane, const Kernel& (*of_tier)(Tier)) {
    std::vector<const Kernel*> all{&eight_lane};
    for (const Tier tier : tiers) {
        if (tier <= best_tier()) all.push_back(&of_tier(tier));
    }
    return all;
}

}  // namespace test
}  // namespace korol
