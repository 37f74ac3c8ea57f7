#pragma once

#include "engine/base/rng.hpp"
#include "engine/chess/position.hpp"

namespace korol::trainer {

/// Where a game of self-play starts: after random moves from the usual start or a Chess960 one, or in a random ending.
Position random_opening(Rng& rng);

}  // namespace korol::trainer
