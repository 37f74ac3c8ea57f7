#pragma once

#include "engine/base/rng.hpp"
#include "engine/chess/game.hpp"
#include "engine/eval/evaluator.hpp"

namespace korol {

/// Picks a move in microseconds, by a search of one ply and its captures. Its games look like those of a club's blitz
/// evening.
class CasualPlayer {
public:
    /// Requires a legal move. It depends on nothing but its arguments.
    Move choose(const Game& game, Rng& rng);

private:
    Score value_of(const Game& game, Move move, const Position& next, bool is_cautious, Score to_beat);
    Score quiescence(const Position& position, Score alpha, Score beta, int plies_left);

    const EvaluationKernel& kernel_ = eval_kernel(best_tier());
    Evaluator evaluator_;
};

}  // namespace korol
