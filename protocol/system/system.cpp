#include "protocol/system/system.hpp"

#include <algorithm>
#include <cstdlib>
#include <thread>

#include "protocol/language/phrases/files.hpp"

namespace korol {

void CloseFile::operator()(std::FILE* file) const {
    if (file != stdin && file != stdout) std::fclose(file);
}

fs::path typed_path(std::string name) {
    if (const char* home = std::getenv("HOME"); home != nullptr && name.starts_with("~/")) name.replace(0, 1, home);
    return to_path(name);
}

File open_file(const fs::path& path, const char* mode) {
    File file = try_to_open(path, mode);
    if (!file) throw_io_error(say::cannot_open, file_named(path));
    return file;
}

File open_regular_file(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::exists(status) && !fs::is_regular_file(status)) throw IoError{say::not_a_regular_file(echo_path(path))};
    return open_file(path, "rb");
}

int count_processors() { return static_cast<int>(std::max(1U, std::thread::hardware_concurrency())); }

ByteSource bytes_of(std::FILE* file, Message name) {
    return [file, name = std::move(name)](std::span<char> buffer) {
        const long count = read_some(file, buffer);
        if (count < 0) throw_io_error(say::cannot_read, name);
        return static_cast<std::size_t>(count);
    };
}

std::size_t typed_bytes(std::span<char> buffer) {
    return static_cast<std::size_t>(std::max(read_some(stdin, buffer), 0L));
}

}  // namespace korol
