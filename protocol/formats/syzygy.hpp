#pragma once

#include <string>

#include "protocol/language/error.hpp"

namespace korol {

/// Opens the tablebases in a list of folders, as `SyzygyPath` gives it. A folder that is missing, or holds a damaged
/// table, is left out. Returns why, for each.
std::vector<Error> open_tablebases(const std::string& folders);

}  // namespace korol
