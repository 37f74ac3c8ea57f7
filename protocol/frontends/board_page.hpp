#pragma once

#include "protocol/language/language.hpp"

namespace korol {

/// The board as one HTML file, with its words in every language. It opens in this one.
std::string board_page(const Language& language);

}  // namespace korol
