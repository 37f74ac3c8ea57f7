#pragma once

#include <string_view>

#include "protocol/formats/reader.hpp"

namespace korol {

/// Reads what follows the position on a line of EPD. The entry gets fields, and its diagram the counters.
Failure read_epd_operations(std::string_view text, Entry& entry);

}  // namespace korol
