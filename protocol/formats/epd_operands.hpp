#pragma once

#include "protocol/formats/record.hpp"
#include "protocol/language/error.hpp"

namespace korol {

/// Takes an operation's operands, up to its semicolon. One string loses its quotes; anything else is kept as written.
Result<Field> take_operands(std::string_view opcode, std::string_view& text);

/// Whether other programs would read the value rightly without quotes: it is a number, or moves that are legal there.
bool stands_bare(std::string_view opcode, const Field& field, const Diagram& diagram);

/// In quotes, with escapes.
std::string epd_string(std::string_view text);

/// Whether an `epd_string` would be read as a Windows path, since a line break or a tab follows something like "C:".
bool would_pass_for_path(std::string_view text);

}  // namespace korol
