#pragma once

#include "protocol/formats/position_file.hpp"

namespace korol {

/// Whether one copy may stand for several records that are the same in every part.
enum class Repeats : std::uint8_t { stay, may_go };

/// What would be lost if `fresh` took the place of `old`: a record that cannot be read, one that no record of its own
/// holds whole, or text that no record keeps. It reads both to the end, so it does not matter how `fresh` was made.
/// Both must give whole games.
Failure what_would_be_lost(PositionFile& old, PositionFile& fresh, Repeats repeats);

}  // namespace korol
