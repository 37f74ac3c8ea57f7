#include "protocol/formats/syzygy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "engine/endings/tablebase.hpp"
#include "protocol/files/system.hpp"
#include "protocol/formats/syzygy_checksum.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr char folder_separator = fs::path::preferred_separator == '/' ? ':' : ';';

/// As "KRPvKR.rtbw" is. A Mac leaves files such as "._KRPvKR.rtbw" beside them.
bool is_named_as_table(const fs::path& path) {
    const fs::path extension = path.extension();
    return (extension == ".rtbw" || extension == ".rtbz" || extension == ".rtbm") &&
           path_text(path.stem()).find_first_not_of("KQRBNPv") == std::string::npos;
}

/// A table starts with its magic number, and is whole 64-byte blocks plus a 16-byte checksum.
bool is_sound_table(const fs::path& path, std::uintmax_t size, bool read_whole) {
    if (size % 64 != 16 || size < 80) return false;
    // Fathom looks at the size of these, and never uses them here.
    if (path.extension() == ".rtbm") return true;
    const std::string_view magic = path.extension() == ".rtbw" ? "\x71\xE8\x23\x5D" : "\xD7\x66\x0C\xA5";
    std::string bytes(read_whole ? size : magic.size(), '\0');
    std::ifstream{path, std::ios::binary}.read(bytes.data(), std::ssize(bytes));
    return bytes.starts_with(magic) && (!read_whole || has_right_checksum(bytes));
}

Failure check_table_folder(const fs::path& folder) {
    std::error_code error;
    std::vector<std::pair<std::uintmax_t, fs::path>> tables;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, error}) {
        std::error_code not_a_file;
        if (is_named_as_table(entry.path())) tables.emplace_back(entry.file_size(not_a_file), entry.path());
    }
    // A full set takes hours to read, so the smallest get a fixed amount of reading.
    std::ranges::sort(tables);
    std::uintmax_t reading_left = 16 * syzygy_chunk_size;
    for (const auto& [size, path] : tables) {
        const bool read_whole = size <= std::min<std::uintmax_t>(syzygy_chunk_size, reading_left);
        if (read_whole) reading_left -= size;
        if (!is_sound_table(path, size, read_whole)) return fail(say::table_damaged(echo_path(path)));
    }
    if (error) return fail(say::cannot_read(file_named(folder), error.message()));
    if (tables.empty()) return fail(say::no_table_in(echo_path(folder)));
    return std::nullopt;
}

}  // namespace

std::vector<Error> open_tablebases(const std::string& folders) {
    std::vector<Error> left_out;
    std::vector<std::string_view> sound;
    for (const std::string_view folder : split(folders, folder_separator)) {
        if (folder.empty()) continue;
        if (auto failure =
                tablebase::is_built_in() ? check_table_folder(to_path(folder)) : fail(say::no_syzygy_support)) {
            left_out.push_back(*failure);
        } else {
            sound.push_back(folder);
        }
    }
    tablebase::open(fmt::to_string(fmt::join(sound, std::string_view{&folder_separator, 1})));
    return left_out;
}

}  // namespace korol
