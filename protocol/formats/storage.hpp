#pragma once

#include "engine/base/checkpoint.hpp"
#include "protocol/formats/position_file.hpp"

// Saving and loading single positions, for both programs.

namespace korol {

/// Adds a record to a `.kpos` file, creating it if need be, and returns the record's number there. The file's text
/// is kept, comments included. It is left alone unless all of it can be read. Saves at the same moment take turns.
Result<std::size_t> save_record(const fs::path& path, const Record& record);

/// The same for a game and a PGN file.
Result<std::size_t> save_game(const fs::path& path, const Record& game);

/// Hands over each position and each refusal, for as long as `take` returns true. Past `usual_size` bytes it asks
/// `go_on`, and returns false if that stops it.
bool for_each_entry(const fs::path& path, const ReadOptions& options, std::uint64_t usual_size, const Checkpoint& go_on,
                    const std::function<bool(const Entry&)>& take);

/// The record with this number, from 1. A record that cannot be read still counts.
Result<Record> load_record(const fs::path& path, std::size_t number, const ReadOptions& options, Notes& notes,
                           const Checkpoint& go_on);

}  // namespace korol
