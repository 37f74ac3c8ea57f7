#pragma once

#include <string>
#include <vector>

#include "engine/cpu/tier.hpp"
#include "protocol/text/result.hpp"

namespace korol {

/// The list of commands; or, given one's name, its arguments and an example.
Result<std::vector<std::string>> help_text(std::string_view topic);

std::vector<std::string> about_text(Tier tier);

}  // namespace korol
