#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "protocol/language/error.hpp"

namespace korol {

/// Fills the front of a buffer and returns how many bytes it put there, or 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// A source throws it where its bytes break off, after it has given those that it could.
class DamagedInput : public ThrownError {
public:
    using ThrownError::ThrownError;
};

/// The text must outlive the source.
ByteSource bytes_of(std::string_view text);

/// The first bytes, `size` of them if there are that many. The source will still give them.
std::string peek(ByteSource& bytes, std::size_t size);

bool is_known_encoding(const std::string& encoding);
/// Whether the first bytes are the byte-order mark of something other than UTF-8.
bool names_other_encoding(std::string_view start);

/// Converts to UTF-8 from the encoding that a byte-order mark names, or else from `encoding`. With neither, the
/// bytes pass unchanged. Nothing is guessed.
ByteSource decoded(ByteSource bytes, std::string encoding);

}  // namespace korol
