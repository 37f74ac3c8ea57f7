#pragma once

#include <string_view>

#include "protocol/formats/reader.hpp"

// The one decision about what a row of a table or a JSON object is: a position, a puzzle or a game, and of which
// variant. The entry comes with the other cells as its fields, and they all stay there.

namespace korol {

/// For a record with a cell for its FEN. If that is empty, a game will do.
void read_position_record(std::string_view cell, const ReadOptions& options, Entry& entry);

/// For a record without. It is the fullest of its games, or with `--column` the one in that field.
void read_game_record(std::size_t field, const ReadOptions& options, Entry& entry);

/// Makes a position of any format into the fullest game among its fields that starts or ends there. Exports give a
/// game with its final position, and Korol's own tables with its first.
void take_game_beside_position(const ReadOptions& options, Entry& entry);

}  // namespace korol
