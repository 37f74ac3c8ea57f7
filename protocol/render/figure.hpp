#pragma once

#include <optional>

#include "engine/chess/board.hpp"

namespace korol {

enum class Mark : std::uint8_t {
    none,
    subject,
    move,
    capture,
    refused,
    attacked,
    defended,
    behind_king,
    wins,
    draws,
    loses
};
inline constexpr std::size_t mark_count = 11;

/// A board with an answer marked on it, ready to be drawn as text or as a picture.
struct Figure {
    Board board;
    BySquare<Mark> marks{};
    /// How many men of each side attack each square. It takes the place of the marks.
    std::optional<ByColor<BySquare<int>>> attackers{};

    void mark(SquareSet squares, Mark kind) {
        for (const Square square : squares) marks[square] = kind;
    }
};

}  // namespace korol
