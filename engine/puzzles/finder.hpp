#pragma once

#include "engine/puzzles/puzzle.hpp"

namespace korol::puzzles {

/// With fewer, the men that are left may not be enough to win, and a search cannot tell.
inline constexpr int fewest_men = 8;

/// Whether the position is worth the search of `find_puzzle`. Few are.
bool may_hold_puzzle(const Position& position, Theme theme);

/// The position as a puzzle with one clear point: the game is open, the theme decides it, and every other move is
/// plainly worse. It always answers alike.
std::optional<Puzzle> find_puzzle(const Position& position, Theme theme);

}  // namespace korol::puzzles
