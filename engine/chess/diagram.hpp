#pragma once

#include <optional>

#include "engine/chess/board.hpp"

namespace korol {

/// The clock and the move number stop here.
inline constexpr int largest_counter = 999'999'999;

/// Anything that a FEN can spell, even without kings.
struct Diagram {
    Board board;
    Color turn = Color::white;
    /// The rooks that may still castle.
    SquareSet castling;
    /// The square that a pawn has just passed, whether or not it can be taken there.
    std::optional<Square> en_passant;
    /// Plies since the last capture or pawn move.
    int clock = 0;
    int move_number = 1;

    static const Diagram& start();

    bool operator==(const Diagram&) const = default;
};

/// What a diagram claimed, but its men cannot back.
struct Repairs {
    SquareSet castling;
    std::optional<Square> en_passant;
};

/// Drops castling rights without their king and rook, and an en passant square without its pawn.
Repairs repair(Diagram& diagram);

/// The pawns that may take en passant. Without exactly one king to expose, that is all that stand in reach.
SquareSet en_passant_capturers(const Diagram& diagram);

/// The diagram without an en passant square that allows no capture.
Diagram without_idle_en_passant(Diagram diagram);

/// The same diagram with the colours swapped and the board turned over.
Diagram mirrored(const Diagram& diagram);

/// Why a diagram cannot be played from.
struct Defects {
    ByColor<int> kings;
    /// The men that attack the king of the side not to move. Only looked for when each side has one king.
    SquareSet checkers_out_of_turn;
};

std::optional<Defects> find_defects(const Diagram& diagram);

}  // namespace korol
