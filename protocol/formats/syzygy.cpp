#include "protocol/formats/syzygy.hpp"

#include <fmt/format.h>

#include <fstream>

#include "engine/search/tablebase.hpp"
#include "protocol/files/system.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr char folder_separator = fs::path::preferred_separator == '/' ? ':' : ';';

/// A table starts with its magic number, and is whole 64-byte blocks plus a 16-byte checksum.
bool is_sound_table(const fs::directory_entry& table, std::string_view magic) {
    std::error_code error;
    if (!table.is_regular_file(error) || table.file_size(error) % 64 != 16 || table.file_size(error) < 80) return false;
    std::string start(magic.size(), '\0');
    std::ifstream{table.path(), std::ios::binary}.read(start.data(), std::ssize(start));
    return start == magic;
}

Failure check_table_folder(const fs::path& folder) {
    std::error_code error;
    int tables = 0;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, error}) {
        const fs::path extension = entry.path().extension();
        if (extension != ".rtbw" && extension != ".rtbz") continue;
        if (!is_sound_table(entry, extension == ".rtbw" ? "\x71\xE8\x23\x5D" : "\xD7\x66\x0C\xA5")) {
            return fail(say::table_damaged(echo_path(entry.path())));
        }
        ++tables;
    }
    if (error) return fail(say::cannot_read(file_named(folder), error.message()));
    if (tables == 0) return fail(say::no_table_in(echo_path(folder)));
    return std::nullopt;
}

}  // namespace

void open_tablebases(const std::string& folders, Notes& notes) {
    if (!tablebase::is_built_in()) {
        if (!folders.empty()) notes.emplace_back(say::no_syzygy_support);
        return;
    }
    std::vector<std::string_view> sound;
    for (const std::string_view folder : split(folders, folder_separator)) {
        if (folder.empty()) continue;
        if (const auto failure = check_table_folder(to_path(folder))) {
            notes.push_back(say::without_folder(*failure));
        } else {
            sound.push_back(folder);
        }
    }
    const int men = tablebase::open(fmt::to_string(fmt::join(sound, std::string_view{&folder_separator, 1})));
    if (men > 0) notes.push_back(say::found_tables(men));
}

}  // namespace korol
