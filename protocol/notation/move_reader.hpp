#pragma once

#include <string_view>

#include "engine/chess/position.hpp"
#include "protocol/language/error.hpp"

namespace korol {

/// The legal move that SAN or coordinates name. The error says why there is none: the pin, the check, the blocker.
Result<Move> read_move(const Position& position, std::string_view text);

}  // namespace korol
