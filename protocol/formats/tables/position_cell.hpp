#pragma once

#include <span>

#include "protocol/formats/reader.hpp"

// A row of a table and a JSON object are both named cells, one of which holds the position.

namespace korol {

/// How surely a cell is that one, from least to most.
enum class Evidence : std::uint8_t { none, game, garbled_fen, fen, heading };

Evidence evidence_in(std::string_view key, std::string_view value, const ReadOptions& options);

struct PositionCell {
    std::size_t index;
    /// It holds moves, rather than a FEN.
    bool is_game;
};

/// The cell headed FEN or as the options say; or else the only one with a FEN; or else the first with a game.
Result<PositionCell> find_position_cell(std::span<const Field> cells, const ReadOptions& options);

}  // namespace korol
