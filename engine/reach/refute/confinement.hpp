#pragma once

#include "engine/chess/diagram.hpp"

// A man that has never moved has been a wall all game, and walls decide where the others can have come from.

namespace korol {

/// The pawns that stand on their own second rank.
SquareSet home_pawns(const Board& board);

SquareSet third_rank_pawns(const Board& board);

/// Where men of this kind start.
inline SquareSet homes_of(Piece piece) { return Diagram::start().board.men(piece); }

/// Pawns at home, men with castling rights, and men at home that all these hem in.
SquareSet find_walls(const Diagram& diagram);

/// A slider gets wherever its single steps get.
SquareSet single_steps(Role role, SquareSet from);

/// Everywhere that a piece can get to from `start`, given time, when only the walls stand in its way.
SquareSet region_of(Role role, SquareSet start, SquareSet walls);

/// What the walls and a count of the pieces say of one side.
struct Census {
    /// The pieces that cannot all be original ones, and how many promotions that takes.
    SquareSet suspects;
    int promotions = 0;
    /// How many of the promotions were to bishops on dark squares, and on light ones.
    int dark_bishops = 0, light_bishops = 0;
    /// The homes of missing pieces that no pawn can have taken, since they never got out.
    SquareSet died_at_home;
    /// How many missing men the other side's pawns can have taken.
    int victims = 0;
};

Census take_census(const Board& board, Color side, SquareSet walls);

/// The men of a side that can have come neither from a home nor from a promotion.
SquareSet find_stranded(const Board& board, Color side, SquareSet walls);

}  // namespace korol
