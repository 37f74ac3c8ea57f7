// Takes the place of line_editor.cpp in a build without libedit.

#include <iostream>

#include "protocol/program/line_editor.hpp"
#include "protocol/session/request.hpp"
#include "protocol/streams/line_source.hpp"
#include "protocol/system/system.hpp"

namespace korol {

std::optional<std::string> prompt_for_line(const char* prompt) {
    std::cout << prompt << std::flush;
    // A terminal hands over one line at a time, so nothing is read ahead.
    LineSource lines{typed_bytes, max_command_bytes};
    const auto line = lines.next();
    return line ? std::optional<std::string>{line->text} : std::nullopt;
}

}  // namespace korol
