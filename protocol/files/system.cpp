#include "protocol/files/system.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#endif

#include "protocol/language/error.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {

void CloseFile::operator()(std::FILE* file) const {
    if (file != stdin && file != stdout) std::fclose(file);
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

long read_some(std::FILE* file, std::span<char> buffer) {
    for (;;) {
        const long count = read(fileno(file), buffer.data(), static_cast<unsigned>(buffer.size()));
        if (count >= 0 || errno != EINTR) return count;
    }
}

#ifdef _WIN32

File try_to_open(const fs::path& path, std::string_view mode) {
    return File{_wfopen(path.c_str(), to_path(mode).c_str())};
}

bool flush_to_disk(std::FILE* file) { return std::fflush(file) == 0 && _commit(fileno(file)) == 0; }

bool rename_if_free(const fs::path& from, const fs::path& to) { return _wrename(from.c_str(), to.c_str()) == 0; }

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(fileno(stream))), &mode) != 0;
}

void prepare_standard_streams() {
    // In text mode, the byte 0x1A would end the input.
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (!is_terminal(stream)) _setmode(fileno(stream), _O_BINARY);
    }
    DWORD mode = 0;
    if (HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE); GetConsoleMode(console, &mode) != 0) {
        SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        SetConsoleOutputCP(CP_UTF8);
        SetConsoleCP(CP_UTF8);
    }
}

#else

File try_to_open(const fs::path& path, std::string_view mode) {
    return File{std::fopen(path.c_str(), std::string{mode}.c_str())};
}

bool flush_to_disk(std::FILE* file) { return std::fflush(file) == 0 && fsync(fileno(file)) == 0; }

bool rename_if_free(const fs::path& from, const fs::path& to) {
    if (link(from.c_str(), to.c_str()) == 0) return unlink(from.c_str()) == 0;
    // A memory stick's file system has no links, so there the look has to come first.
    return errno != EEXIST && !fs::exists(to) && std::rename(from.c_str(), to.c_str()) == 0;
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

void prepare_standard_streams() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

#endif

}  // namespace korol
