#pragma once

#include <string>

#include "protocol/language/error.hpp"

namespace korol {

/// Opens the tablebases in a list of folders, as `SyzygyPath` gives it. A folder that is missing, or holds a damaged
/// table, is left out with a note.
void open_tablebases(const std::string& folders, Notes& notes);

}  // namespace korol
