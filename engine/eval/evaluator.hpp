#pragma once

#include "engine/chess/position.hpp"
#include "engine/cpu/tier.hpp"
#include "engine/eval/ending_network.hpp"

namespace korol {

/// In the network's units, of which a pawn is worth about a hundred.
using Score = int;

/// No evaluation is larger, however crowded the board, so none can be mistaken for a mate.
inline constexpr Score max_evaluation = 15000;

/// The most that the side to move gets against a fortress. It is not quite nothing, since the defender can still err.
inline constexpr Score fortress_score = 16;

struct Networks {
    const nnue::Network* middlegame = &nnue::trained();
    const nnue::ending::Network* ending = &nnue::ending::trained();
};

/// What one thread needs to evaluate positions. An `EvaluationKernel` does it.
struct Evaluator {
    /// The hidden layer for one board. The next board is seldom far from it, so only the difference is applied.
    struct Accumulator {
        ByColor<nnue::Network::Row> sums;
        Board board;
    };

    explicit Evaluator(const Networks& used = {}) : networks(used) {
        accumulators.fill({.sums = {used.middlegame->hidden_bias, used.middlegame->hidden_bias}, .board = {}});
    }

    /// A king that changes wings changes all of its side's inputs, so each pair of wings has its own.
    Accumulator& accumulator_for(const Board& board) {
        const auto wing = [&](Color side) { return int{nnue::Perspective::is_mirrored(board.king(side))}; };
        return accumulators[2 * wing(Color::white) + wing(Color::black)];
    }

    Networks networks;
    std::array<Accumulator, 4> accumulators;
};

struct EvaluationKernel {
    Score (*evaluate)(const Position& position, Evaluator& evaluator);
};
extern const EvaluationKernel baseline_eval, avx2_eval, avx512_eval;

/// Requires `tier <= best_tier()`.
inline const EvaluationKernel& eval_kernel([[maybe_unused]] Tier tier) {
    if constexpr (has_wide_tiers) {
        if (tier != Tier::baseline) return tier == Tier::avx2 ? avx2_eval : avx512_eval;
    }
    return baseline_eval;
}

}  // namespace korol
