#pragma once

#include <optional>
#include <string_view>

#include "engine/chess/castling.hpp"
#include "engine/chess/position.hpp"

namespace korol {

/// What the text of a move says, before it is held against a position.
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

/// Reads English SAN or coordinates. A letter of another language never passes for something else.
std::optional<MovePattern> read_pattern(std::string_view text);

/// The castling that a pattern means, whether as O-O, e1g1 or the king taking its rook.
std::optional<Wing> castling_meant(const Position& position, const MovePattern& pattern);

/// The one legal move that fits, or `Move::none()`.
Move find_move(const Position& position, const MovePattern& pattern);

/// The legal moves that fit, but for the promotion and the capture sign.
MoveList near_matches(const Position& position, const MovePattern& pattern);

}  // namespace korol
