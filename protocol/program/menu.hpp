#pragma once

#include <string>
#include <vector>

#include "protocol/language/language.hpp"

namespace korol {

/// The first screen of the console.
std::vector<std::string> menu_text(const Language& language);

}  // namespace korol
