#pragma once

#include <utility>

#include "protocol/language/message.hpp"

namespace korol {

/// By the keys that the page's script knows. %0 and %1 are gaps.
std::vector<std::pair<std::string_view, Message>> board_words();

}  // namespace korol
