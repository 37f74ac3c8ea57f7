#pragma once

#include <span>
#include <string_view>

#include "protocol/formats/record.hpp"

// What the headings of a table, or the keys of an object, say of their cells. Letter case, `_`, `-` and blanks do not
// count.

namespace korol {

/// Moves, as under "pgn" or "line".
bool heads_moves(std::string_view key);
/// Of those, the ones that mean a game. Beside a position, the others are rather its best move or an engine's line.
bool heads_game(std::string_view key);
/// The position that a game starts from.
bool heads_start(std::string_view key);
bool heads_variant(std::string_view key);
/// A title, a note, or one of the comments of EPD.
bool heads_comment(std::string_view key);
/// Something that holds for one position alone: a question, a task or an analysis.
bool heads_fact_of_position(std::string_view key);

/// If the fields are those of lichess's puzzle export, the one with the moves. Otherwise null.
const Field* find_puzzle_moves(std::span<const Field> fields);

}  // namespace korol
