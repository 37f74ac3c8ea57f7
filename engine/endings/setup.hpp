#pragma once

#include "engine/base/small_list.hpp"
#include "engine/chess/material.hpp"
#include "engine/endings/symmetry.hpp"

namespace korol::endings {

inline constexpr int most_men = 4;

/// Where all men but Black's king stand, so it is up to 64 positions. White is the side that tries to mate.
struct Setup {
    struct Man {
        Piece piece;
        Square square;
    };

    Square king{};
    SmallList<Man, most_men - 2> men;

    /// With the colours swapped if need be, so that `attacker` is White.
    static Setup of(const Board& board, Color attacker);

    [[nodiscard]] SquareSet occupied() const {
        SquareSet squares{king};
        for (const Man& man : men) squares |= man.square;
        return squares;
    }
    /// Where Black's king may stand, with that side to move. Nowhere if two men share a square.
    [[nodiscard]] SquareSet legal_squares(Color turn) const;
    [[nodiscard]] Setup without(const Man& man) const;

    [[nodiscard]] bool white_has_men() const;
    [[nodiscard]] bool has_pawns() const;
    [[nodiscard]] Material material() const;

    /// Turns it into the one of its images that a table holds, and says how.
    Symmetry make_canonical();

    /// The same for canonical set-ups that share a table: they have the same men, and their pawns on the same squares.
    [[nodiscard]] int table_number() const;
    /// No man, a piece, or a pawn on some square.
    static constexpr int kinds_of_men = 1 + 2 * 4 + 2 * 64;
    static constexpr int table_numbers = kinds_of_men * kinds_of_men;
};

}  // namespace korol::endings
