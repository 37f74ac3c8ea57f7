#pragma once

#include "engine/base/rng.hpp"
#include "engine/chess/material.hpp"
#include "engine/endings/prober.hpp"
#include "tools/trainer/sample.hpp"

namespace korol::trainer {

/// How many times its share of attention an ending gets: more with pawns, and more if it is a fair fight. Rook and
/// queen endings get the most, since their checks and fortresses are the hardest to learn.
int importance_of(const Material& ending);

/// Positions of one ending with their exact results. They come from short games without a mistake, in which each side
/// makes for what the evaluation likes, so that a fortress is seen far more often than by chance.
/// Requires a prober that covers the ending.
std::vector<Sample> walk_tables(const Material& ending, int starts, endings::Prober& prober, Evaluator& evaluator,
                                Rng rng);

}  // namespace korol::trainer
