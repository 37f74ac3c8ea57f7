#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/chess/move_pattern.hpp"
#include "engine/chess/position.hpp"
#include "protocol/text/letters.hpp"

namespace korol {

/// Reads English SAN or coordinates. A letter of another language never passes for something else.
std::optional<MovePattern> read_pattern(std::string_view text);
/// Reads a move in those letters. It also takes figurines, typographic signs and Cyrillic twins of Latin letters.
std::optional<MovePattern> read_pattern(std::string_view text, const Letters& letters);
/// The same move as English text in ASCII. Nothing if it is none.
std::optional<std::string> english_spelling(std::string_view text, const Letters& letters);

/// Books write a pawn's capture by its two files alone, as "cd" or "e:f". That gives a pattern for each rank, and
/// other text gives none. It is no case of `read_pattern`, since "de" may as well be prose.
std::vector<MovePattern> read_capture_by_files(std::string_view text, const Letters& letters);

/// Whether it is meant as a move, in whatever letters.
bool looks_like_move(std::string_view word);

/// The castling that a pattern means, whether as O-O, e1g1 or the king taking its rook.
std::optional<Wing> castling_meant(const Position& position, const MovePattern& pattern);

/// The one legal move that fits, or `Move::none()`.
Move find_move(const Position& position, const MovePattern& pattern);

/// The legal moves that fit, but for the promotion and the capture sign.
MoveList near_matches(const Position& position, const MovePattern& pattern);

}  // namespace korol
