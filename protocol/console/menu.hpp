#pragma once

#include <string>
#include <vector>

namespace korol {

/// The first screen of the console.
std::vector<std::string> menu_text();

}  // namespace korol
