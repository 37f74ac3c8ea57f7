#pragma once

#include <cstdint>
#include <vector>

#include "engine/eval/evaluator.hpp"

namespace korol::tuner {

/// A quiet position from self-play, reduced to what the evaluation sees. All of it is from White's side.
struct Sample {
    struct Use {
        std::int16_t weight, times;
    };
    std::vector<Use> uses;
    /// What the middlegame and the ending values of a weight count for here.
    float middle_share, end_share;
    Score search_score;
    /// 1 for a win, 0.5 for a draw.
    float result;
};

struct SelfPlay {
    std::uint64_t seed;
    int games;
    std::uint64_t nodes_per_move;
};

/// The same for any number of threads.
std::vector<Sample> play_games(const Weights& weights, const SelfPlay& plan, int threads);

}  // namespace korol::tuner
