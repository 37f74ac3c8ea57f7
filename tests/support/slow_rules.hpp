#pragma once

#include <set>
#include <string>

#include "engine/chess/diagram.hpp"

// The rules as a beginner's book gives them, square by square, sharing no table or mask with the engine.

namespace korol::test {

bool slowly_attacks(const Board& board, Square from, Square to);

/// In coordinates, with castling as the king taking its rook.
std::set<std::string> slow_moves(const Diagram& diagram);

}  // namespace korol::test
