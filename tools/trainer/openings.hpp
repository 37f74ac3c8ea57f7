#pragma once

#include "engine/base/rng.hpp"
#include "engine/chess/material.hpp"
#include "engine/chess/position.hpp"

namespace korol::trainer {

/// Where a game of self-play starts: after random moves from the usual start or a Chess960 one, or in a random ending.
Position random_opening(Rng& rng);

/// The same for a game that is to teach endings. It has six to ten men.
Position random_few_men(Rng& rng);

/// These men on any squares, with either side to move.
Position random_placement(const Material& material, Rng& rng);

}  // namespace korol::trainer
