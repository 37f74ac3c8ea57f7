#pragma once

#include "engine/base/rng.hpp"
#include "engine/chess/position.hpp"

// The two textbook positions of rook and pawn against rook. They are far too rare to be met by chance.

namespace korol::puzzles {

/// From 0 to 2.
using Level = int;

// Each has the right shape, with the pupil to move and as White. It need not be playable, nor have the right outcome.
/// The king stands before its pawn, and the defender's is cut off.
Diagram draw_lucena(Level level, Rng& rng);
/// The defender's king stands in the pawn's path, and the pawn has not reached its sixth rank.
Diagram draw_philidor(Level level, Rng& rng);

// For the side to move. Each requires that material.
bool is_lucena(const Position& position);
bool is_philidor(const Position& position);

}  // namespace korol::puzzles
