#pragma once

#include "engine/chess/position.hpp"

namespace korol {

enum class Status : std::uint8_t { normal, check, double_check, mate, stalemate, unplayable };

/// As if it were the turn of `side`.
Status status_of(const Position& position, Color side);

MoveList mating_moves(const Position& position);

struct Army {
    ByRole<int> men;
    int points;
    /// How many squares it attacks.
    int controls;
};

struct Summary {
    Color turn;
    Status status;
    ByColor<Army> armies;
};

Summary summarise(const Diagram& diagram);

}  // namespace korol
