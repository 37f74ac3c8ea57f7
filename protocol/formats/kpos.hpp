#pragma once

#include <string>

#include "protocol/formats/record.hpp"

namespace korol {

/// The first line of a file, with its ending.
std::string kpos_header();
bool is_kpos_header(std::string_view line);

/// One `[position]` block, after a blank line. Requires UTF-8 text.
void append_kpos(std::string& out, const Record& record);

}  // namespace korol
