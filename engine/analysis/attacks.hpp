#pragma once

#include "engine/chess/diagram.hpp"

namespace korol {

/// What one man does. Pins do not limit what it attacks or defends.
struct ManReport {
    Square square;
    Piece piece;
    /// Every square that it attacks: empty, held by the enemy or defended.
    SquareSet attacks;
    SquareSet enemies_attacked, defends;
    /// What it would also attack if the king that it checks stepped away.
    SquareSet behind_king;
    SquareSet pinned_by, attacked_by, defended_by;
};

/// Requires a man on the square.
ManReport report_man(const Board& board, Square square);

/// How one side bears on a square.
struct Pressure {
    SquareSet direct;
    /// Sliders that stand behind the direct attackers, in a battery.
    SquareSet behind;
    /// Those of either kind that are pinned to their king.
    SquareSet pinned;
};

/// Of both sides.
SquareSet pinned_men(const Board& board);

/// For many squares, find the `pinned_men` once.
Pressure pressure_on(const Board& board, Color side, Square square, SquareSet pinned);
inline Pressure pressure_on(const Board& board, Color side, Square square) {
    return pressure_on(board, side, square, pinned_men(board));
}

/// The enemy slider that pins a man to its king, if there is exactly one such king.
SquareSet pinners_of(const Board& board, Square square);

}  // namespace korol
