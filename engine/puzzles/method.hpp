#pragma once

#include "engine/chess/position.hpp"

// The steps of the textbook methods. They look only at the board: whether a move is right is for the tables to say.

namespace korol::puzzles {

/// Where a bare king could walk if nothing else moved. It is empty unless it faces pieces alone, and is not in check.
SquareSet box_of(const Position& position, Color side);

/// Of those that one move is, the earlier is the better name for it.
enum class MethodStep : std::uint8_t {
    promotes,
    captures,
    saves_piece,
    shrinks_box,
    /// The rook shields its king from a check, beside their pawn.
    builds_bridge,
    leaves_check,
    /// Against rook and pawn: the rook is on its third rank, which the pawn has not reached.
    holds_third_rank,
    checks,
    /// Once the pawn has reached it, the rook goes far behind.
    goes_behind,
    /// With the pawn on its seventh rank, the rook goes to its fourth.
    prepares_bridge,
    /// A bare king steps onto the pawn's path.
    blocks_pawn,
    nears_with_king,
    /// Against a bare king, it leaves the box no larger.
    waits,
    other
};

MethodStep step_of(const Position& position, Move move);

}  // namespace korol::puzzles
