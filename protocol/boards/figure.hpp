#pragma once

#include <optional>
#include <vector>

#include <string_view>
#include "engine/chess/diagram.hpp"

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
    loses,
    right,
    missed,
    wrong,
    last_move,
    actor,
    target,
    played,
    better,
    zone,
};
inline constexpr std::size_t mark_count = 20;
inline constexpr EnumArray<Mark, std::string_view, mark_count> mark_names{
    "none",  "subject", "move",   "capture", "refused",   "attacked", "defended", "behind-king", "wins",   "draws",
    "loses", "right",   "missed", "wrong",   "last-move", "actor",    "target",   "played",      "better", "zone"};

struct Arrow {
    enum class Kind : std::uint8_t { good, bad, reply, threat };

    Square from, to;
    Kind kind = Kind::good;

    bool operator==(const Arrow&) const = default;
};
inline constexpr EnumArray<Arrow::Kind, std::string_view, 4> arrow_names{"good", "bad", "reply", "threat"};

/// A board with an answer marked on it, ready to be drawn as text or as a picture.
struct Figure {
    Diagram diagram;
    BySquare<Mark> marks{};
    /// How many men of each side attack each square. It takes the place of the marks.
    std::optional<ByColor<BySquare<int>>> attackers{};
    /// Only a picture shows them.
    std::vector<Arrow> arrows{};
    /// The side that sits at the bottom of the board.
    Color view = Color::white;

    void mark(SquareSet squares, Mark kind) {
        for (const Square square : squares) marks[square] = kind;
    }
};

}  // namespace korol
