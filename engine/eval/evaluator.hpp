#pragma once

#include <vector>

#include "engine/chess/position.hpp"
#include "engine/eval/terms.hpp"

namespace korol {

/// No evaluation is larger, however crowded the board, so none can be mistaken for a mate.
inline constexpr Score max_evaluation = 15000;

/// The chance of a win is logistic in the score: it is one half at `midpoint`.
struct WinModel {
    Score midpoint, spread;
};

extern const Weights tuned_weights;
extern const WinModel tuned_win_model;

/// What one thread needs to evaluate positions. `Kernels::evaluate` does it.
struct Evaluator {
    /// The terms that depend on pawns and kings alone, which seldom change from one position to the next.
    struct Structure {
        Key key = 0;
        Tapered value;
        SquareSet passers;
    };
    static constexpr std::size_t cache_size = 1 << 13;

    explicit Evaluator(const Weights& used = tuned_weights) : weights(used), cache(cache_size) {}

    const Weights& weights;
    std::vector<Structure> cache;
};

}  // namespace korol
