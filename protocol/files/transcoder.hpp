#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace korol {

/// Appends to `out` the UTF-8 for as much of `in` as holds whole characters, and removes that from `in`. It stops
/// short of bytes that are not valid. Some encodings hold a character back until they are told that `in` is the last.
using Transcoder = std::function<void(std::string_view& in, std::string& out, bool is_last)>;

/// Empty if the system does not know the encoding.
Transcoder transcoder_from(const std::string& encoding);

}  // namespace korol
