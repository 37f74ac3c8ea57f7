#pragma once

#include "engine/chess/position.hpp"
#include "engine/eval/evaluator.hpp"

// Static exchange evaluation (SEE).

namespace korol {

inline constexpr ByRole<Score> see_value{100, 320, 330, 500, 950, 0};

/// The material that a move takes or adds at once.
Score material_gain(const Position& position, Move move);

/// Whether the captures that follow on the move's square leave its side at least `threshold` ahead.
bool see_at_least(const Position& position, Move move, Score threshold);

}  // namespace korol
