#pragma once

#include <optional>
#include <string>

namespace korol {

/// Reads a line from the terminal, with history and completion if libedit is built in. Nothing at the end of the
/// input, or when a signal interrupts it.
std::optional<std::string> prompt_for_line(const char* prompt);

}  // namespace korol
