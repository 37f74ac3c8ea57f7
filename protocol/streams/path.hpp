#pragma once

#include <filesystem>

#include "protocol/language/error.hpp"

// The names of files. Nothing here touches one.

namespace korol {

namespace fs = std::filesystem;

// Names are UTF-8 everywhere. Left to itself, a path would read them in the C locale on Windows.
inline fs::path to_path(std::string_view name) { return std::u8string{name.begin(), name.end()}; }
inline std::string path_text(const fs::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

/// `extensions` are in lower case, and parted by blanks. The path's may be in any case.
bool has_extension_among(const fs::path& path, std::string_view extensions);
inline bool is_hidden(const fs::path& path) { return path_text(path.filename()).starts_with('.'); }

/// A path in a message.
std::string echo_path(const fs::path& path);
/// The same, where a file without a name may stand too.
Message file_named(const fs::path& path);

/// Throws an `IoError` that says what could not be done, and the system's reason.
[[noreturn]] void throw_io_error(const Phrase<Message, Text>& cannot, const Message& file);

}  // namespace korol
