#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/streams/byte_source.hpp"
#include "protocol/streams/path.hpp"

// The few things that the standard library leaves to the operating system.

namespace korol {

struct CloseFile {
    void operator()(std::FILE* file) const;
};
/// It leaves the standard streams open.
using File = std::unique_ptr<std::FILE, CloseFile>;

/// A name that no shell has seen, so that `~/` still has to become the home folder.
fs::path typed_path(std::string name);

/// Null on failure.
File try_to_open(const fs::path& path, std::string_view mode);
File open_file(const fs::path& path, const char* mode);
/// Refuses anything else, since opening a pipe or a device could block for ever.
File open_regular_file(const fs::path& path);

/// The file must outlive the source. `name` is for messages.
ByteSource bytes_of(std::FILE* file, Message name);
/// The standard input, for a dialogue. Whatever stops it from being read, that is its end.
std::size_t typed_bytes(std::span<char> buffer);

/// Waits only until there is something to read. Returns 0 at the end, and a negative number on failure.
long read_some(std::FILE* file, std::span<char> buffer);

bool write_all(std::FILE* file, std::string_view bytes);

/// Makes sure that what was written would outlast a power cut.
bool flush_to_disk(std::FILE* file);

/// Renames, unless the new name is taken. There is no moment between the look and the move.
bool rename_if_free(const fs::path& from, const fs::path& to);

/// Gives a new file the owner and mode of an old one. Returns false unless a rename would then replace the old one
/// in every way, as it would not if that has other names.
bool stand_in_for(const fs::path& old, std::FILE* fresh);

/// Waits until no other process has locked the file. Closing it lets go.
bool lock_file(std::FILE* file);
/// Renames over a file that is locked, and lets go of that. Whoever waits for the lock never writes to the old file.
void rename_over(const fs::path& from, const fs::path& to, File locked);

/// Removes a file that may still be open. A signal handler may call it.
void discard_file(int descriptor, const fs::path::value_type* path);

/// Those by which a person or the system asks a program to end.
std::vector<int> ending_signals();

/// The same for one file, however it is named or was opened.
struct FileIdentity {
    std::uint64_t device, number;
    bool is_regular;

    bool operator==(const FileIdentity&) const = default;
};

std::optional<FileIdentity> identity_of(std::FILE* file);
std::optional<FileIdentity> identity_of(const fs::path& path);

/// Whatever is done to a file changes some of this.
struct FileStamp {
    std::uint64_t number = 0, size = 0;
    /// When its bytes last changed, and when anything did. A program can set the first back, but not the second.
    std::int64_t written = 0, changed = 0;
};
std::optional<FileStamp> stamp_of(const fs::path& path);

/// Korol's part of the user's cache. It need not exist yet.
std::optional<fs::path> cache_folder();
/// The same for what the user would miss.
std::optional<fs::path> data_folder();

int count_processors();

/// The code of the language that the user's system is set to, as in "uk".
std::string system_language();

/// Does not wait, and says nothing if there is no browser. Requires an address of Korol's own, without quotes.
void open_in_browser(const std::string& address);

bool is_terminal(std::FILE* stream);
/// Whether the system has opened a terminal just for this program, as Windows does for a double click.
bool has_window_to_itself();

/// Makes the standard streams carry bytes unchanged, and turns a closed pipe or a full file into a failed write.
void prepare_standard_streams();

}  // namespace korol
