#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/formats/record.hpp"

// A cell may hold JSON, in a table too, where pandas or Korol itself has put it.

namespace korol {

/// The moves or the PGN in a cell, as plain text: a list loses its brackets, and an object stands for its "moves" or
/// "pgn". Nothing if the cell cannot hold any.
std::optional<std::string> moves_in(const Field& cell);

/// The name in a cell, which the sites may give as an object.
std::string name_in(const Field& cell);

}  // namespace korol
