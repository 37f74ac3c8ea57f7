// Takes the place of line_editor.cpp in a build without libedit.

#include <iostream>

#include "protocol/console/line_editor.hpp"

namespace korol {

std::optional<std::string> prompt_for_line(const char* prompt) {
    std::cout << prompt << std::flush;
    std::string line;
    if (std::getline(std::cin, line)) return line;
    std::cin.clear();
    std::clearerr(stdin);
    return std::nullopt;
}

}  // namespace korol
