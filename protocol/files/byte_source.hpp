#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "protocol/files/system.hpp"

namespace korol {

/// Fills the front of a buffer and returns how many bytes it put there, or 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// The file must outlive the source. `name` is for messages.
ByteSource bytes_of(std::FILE* file, Message name);
/// The text must outlive the source.
ByteSource bytes_of(std::string_view text);
/// The standard input, for a dialogue. Whatever stops it from being read, that is its end.
std::size_t typed_bytes(std::span<char> buffer);

bool is_known_encoding(const std::string& encoding);
/// Whether the first bytes are the byte-order mark of something other than UTF-8.
bool names_other_encoding(std::string_view start);

/// Converts to UTF-8 from the encoding that a byte-order mark names, or else from `encoding`. With neither, the
/// bytes pass unchanged. Nothing is guessed.
ByteSource decoded(ByteSource bytes, std::string encoding);

}  // namespace korol
