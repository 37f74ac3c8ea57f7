#pragma once

#include <span>
#include <string_view>

#include "protocol/formats/reader.hpp"

// A game in one cell of a table.

namespace korol {

/// Real records give their game two or three times at most.
inline constexpr std::size_t most_game_cells = 8;

/// Whether text looks like a game. Moves without numbers could be anything, unless the heading says otherwise.
bool holds_game(std::string_view key, std::string_view text);
/// Whether a cell says that it is a game: by its heading, or by PGN's tags. Under "moves" it may have none yet.
bool is_game_cell(const Field& cell);

struct CellGame {
    /// Its place among the record's fields.
    std::size_t field;
    /// It may be refused.
    Entry game;
};

/// It starts from its own FEN tag, or else from the FEN `start`, or if that is empty from the usual position.
CellGame read_game_cell(const Record& record, std::size_t field, std::string_view start, const ReadOptions& options);

/// Makes the entry the game with the most moves, and among those the most text. Its tags join the fields. Returns false
/// if all are refused.
bool take_fullest(std::span<CellGame> games, Entry& entry);

}  // namespace korol
