#pragma once

#include "protocol/formats/position_file.hpp"

namespace korol {

/// What would be lost if `fresh` took the place of `old`: a record that cannot be read, a position, a field, or text
/// that no record keeps. It reads both to the end, so it does not matter how `fresh` was made.
Failure what_would_be_lost(PositionFile& old, PositionFile& fresh);

}  // namespace korol
