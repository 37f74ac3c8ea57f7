#include "protocol/files/system.hpp"

#include <cerrno>
#include <cstdlib>

#include "protocol/language/error.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {

void CloseFile::operator()(std::FILE* file) const {
    if (file != stdin && file != stdout) std::fclose(file);
}

bool has_extension_among(const fs::path& path, std::string_view extensions) {
    return std::ranges::count(split_words(extensions), to_lower(path_text(path.extension()))) != 0;
}

fs::path typed_path(std::string name) {
    if (const char* home = std::getenv("HOME"); home != nullptr && name.starts_with("~/")) name.replace(0, 1, home);
    return to_path(name);
}

std::string echo_path(const fs::path& path) { return echo(path_text(path), 300); }

Message file_named(const fs::path& path) { return say::verbatim(echo_path(path)); }

void throw_io_error(const Phrase<Message, Text>& cannot, const Message& file) {
    throw IoError{cannot(file, std::generic_category().message(errno))};
}

File open_file(const fs::path& path, const char* mode) {
    File file = try_to_open(path, mode);
    if (!file) throw_io_error(say::cannot_open, file_named(path));
    return file;
}

}  // namespace korol
