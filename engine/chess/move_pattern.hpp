#pragma once

#include <optional>

#include "engine/chess/castling.hpp"

namespace korol {

/// What the name of a move says, before it is held against a position.
struct MovePattern {
    /// If set, the rest means nothing.
    std::optional<Wing> castling;
    /// Coordinates name none.
    std::optional<Role> role;
    SquareSet from = SquareSet::all();
    Square to{};
    std::optional<Role> promotion;
    bool says_capture = false;
};

}  // namespace korol
