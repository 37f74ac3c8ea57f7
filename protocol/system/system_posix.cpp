#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <tuple>

#include "protocol/system/system.hpp"
#include "protocol/text/environment.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

FileIdentity identity_in(const struct stat& status) {
    return {static_cast<std::uint64_t>(status.st_dev), status.st_ino, S_ISREG(status.st_mode)};
}

std::optional<fs::path> user_folder(const char* variable, const char* under_home) {
    if (const fs::path named = environment(variable); named.is_absolute()) return named / "korol";
    const fs::path home = environment("HOME");
    return home.is_absolute() ? std::optional{home / under_home / "korol"} : std::nullopt;
}

}  // namespace

File try_to_open(const fs::path& path, std::string_view mode) {
    // With "e", another engine that is started does not inherit the file, or its lock.
    return File{std::fopen(path.c_str(), (std::string{mode} + 'e').c_str())};
}

long read_some(std::FILE* file, std::span<char> buffer) {
    for (;;) {
        const long count = read(fileno(file), buffer.data(), buffer.size());
        if (count >= 0 || errno != EINTR) return count;
    }
}

bool write_all(std::FILE* file, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
}

bool flush_to_disk(std::FILE* file) { return std::fflush(file) == 0 && fsync(fileno(file)) == 0; }

bool rename_if_free(const fs::path& from, const fs::path& to) {
    if (link(from.c_str(), to.c_str()) == 0) return unlink(from.c_str()) == 0;
    // A memory stick's file system has no links, so there the look has to come first.
    return errno != EEXIST && !fs::exists(to) && std::rename(from.c_str(), to.c_str()) == 0;
}

bool stand_in_for(const fs::path& old, std::FILE* fresh) {
    struct stat status{};
    if (stat(old.c_str(), &status) != 0) return false;
    const bool same_owner = fchown(fileno(fresh), status.st_uid, status.st_gid) == 0;
    return fchmod(fileno(fresh), status.st_mode) == 0 && same_owner && status.st_nlink == 1;
}

bool lock_file(std::FILE* file) {
    while (flock(fileno(file), LOCK_EX) != 0) {
        if (errno != EINTR) return false;
    }
    return true;
}

void rename_over(const fs::path& from, const fs::path& to, File /*locked*/) { fs::rename(from, to); }

void discard_file(int /*descriptor*/, const fs::path::value_type* path) { unlink(path); }

std::vector<int> ending_signals() { return {SIGINT, SIGTERM, SIGHUP}; }

std::optional<FileIdentity> identity_of(std::FILE* file) {
    struct stat status{};
    return fstat(fileno(file), &status) == 0 ? std::optional{identity_in(status)} : std::nullopt;
}

std::optional<FileIdentity> identity_of(const fs::path& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? std::optional{identity_in(status)} : std::nullopt;
}

std::optional<FileStamp> stamp_of(const fs::path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return std::nullopt;
    const auto nanoseconds = [](timespec time) { return std::int64_t{time.tv_sec} * 1'000'000'000 + time.tv_nsec; };
    return FileStamp{status.st_ino, static_cast<std::uint64_t>(status.st_size), nanoseconds(status.st_mtim),
                     nanoseconds(status.st_ctim)};
}

std::optional<fs::path> cache_folder() { return user_folder("XDG_CACHE_HOME", ".cache"); }
std::optional<fs::path> data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

std::string system_language() {
    std::string_view locale = locale_for("LC_MESSAGES");
    return std::string{take_while(locale, is_letter)};
}

void open_in_browser(const std::string& address) {
#ifdef __APPLE__
    const std::string opener = "open";
#else
    const std::string opener = "xdg-open";
#endif
    std::ignore = std::system((opener + " '" + address + "' >/dev/null 2>&1 &").c_str());
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool has_window_to_itself() { return false; }

void prepare_standard_streams() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace korol
