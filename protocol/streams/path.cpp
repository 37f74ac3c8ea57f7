#include "protocol/streams/path.hpp"

#include <algorithm>
#include <cerrno>

#include "protocol/language/phrases/common.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {

bool has_extension_among(const fs::path& path, std::string_view extensions) {
    return std::ranges::count(split_words(extensions), to_lower(path_text(path.extension()))) != 0;
}

std::string echo_path(const fs::path& path) { return echo(path_text(path), 300); }

Message file_named(const fs::path& path) { return say::verbatim(echo_path(path)); }

void throw_io_error(const Phrase<Message, Text>& cannot, const Message& file) {
    throw IoError{cannot(file, std::generic_category().message(errno))};
}

}  // namespace korol
