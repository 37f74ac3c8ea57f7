#pragma once

#include "engine/puzzles/puzzle.hpp"

namespace korol::puzzles {

/// The moves that look as if they might win material by this theme. It is a glance at the board, which costs next to
/// nothing and spares nearly all searches. Requires a theme that wins material.
MoveList moves_shaped_like(Theme theme, const Position& position);

}  // namespace korol::puzzles
