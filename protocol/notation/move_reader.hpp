#pragma once

#include <string_view>
#include <vector>

#include "engine/chess/position.hpp"
#include "protocol/language/error.hpp"
#include "protocol/text/letters.hpp"

namespace korol {

/// The legal move that SAN or coordinates name. The error says why there is none: the pin, the check, the blocker.
Result<Move> read_move(const Position& position, std::string_view text, const Letters& letters = english_letters);

/// The words of a line, but for its "1." and "1...".
std::vector<std::string_view> moves_without_numbers(std::string_view words);

/// Moves that follow one another, with or without their numbers. They may be typed in one's `own` letters.
Result<std::vector<Move>> read_line(Position position, std::string_view words, const Letters& own = english_letters);

// A person types in their `own` letters or in the English ones. So a Latin K is always the king.
const Letters& letters_typed(std::string_view word, const Letters& own);
Result<Move> read_typed_move(const Position& position, std::string_view word, const Letters& own);

/// For a word with a rank in it, that could not be read: the Cyrillic letter that is to blame, if there is one.
Failure blame_cyrillic(std::string_view word, const Letters& letters);

}  // namespace korol
