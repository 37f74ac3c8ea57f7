#include "protocol/formats/storage.hpp"

#include <fmt/format.h>

#include <cerrno>

#include "protocol/files/safe_file.hpp"
#include "protocol/formats/kpos.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

Result<std::size_t> count_kpos_records(const fs::path& path) {
    const File file = open_regular_file(path);
    PositionFile positions{bytes_of(file.get(), file_named(path)), path, nullptr, {.wants_fields = false}};
    if (positions.format() != &kpos_format) return fail(say::not_a_kpos_file(echo_path(path)));

    std::size_t count = 0;
    for (Entry entry; positions.next(entry); count += entry.kind == Entry::Kind::position ? 1 : 0) {
        if (entry.is_refused()) return fail(say::unreadable_kpos_file(echo_path(path), entry.line, entry.cause));
    }
    return count;
}

/// The record as it has to follow the file's text: with that text's line ending, and a header if that has none.
std::string continuation(const fs::path& path, const Record& record) {
    std::string ending = "\n";
    bool has_header = false;
    bool ends_in_mid_line = false;
    const File file = open_regular_file(path);
    LineSource lines{decoded(bytes_of(file.get(), file_named(path)), {}), max_record_bytes};
    while (const auto line = lines.next()) {
        has_header = has_header || is_kpos_header(without_file_marks(line->text));
        ends_in_mid_line = line->ending.empty();
        if (!ends_in_mid_line) ending = line->ending;
    }
    std::string text = (ends_in_mid_line ? "\n" : "") + (has_header ? "" : kpos_header());
    append_kpos(text, record);
    return fmt::to_string(fmt::join(split(text, '\n'), ending));
}

/// Only UTF-8 is written, so a file that an editor has saved as UTF-16 is first turned back.
void convert_to_utf8(const fs::path& path) {
    std::string block(1 << 16, '\0');
    if (!names_other_encoding({block.data(), bytes_of(open_regular_file(path).get(), file_named(path))(block)})) return;
    const File file = open_regular_file(path);
    const ByteSource text = decoded(bytes_of(file.get(), file_named(path)), {});
    SafeFile converted{path, Existing::overwrite};
    while (const std::size_t count = text(block)) converted.write({block.data(), count});
    converted.commit();
}

/// In one write, which is taken back if it fails.
void append_whole(std::FILE* file, const fs::path& path, std::string_view text) {
    const std::uintmax_t size = fs::file_size(path);
    std::setvbuf(file, nullptr, _IONBF, 0);
    if (write_all(file, text) && flush_to_disk(file)) return;
    const int cause = errno;
    fs::resize_file(path, size);
    errno = cause;
    throw_io_error(say::cannot_write, file_named(path));
}

}  // namespace

Result<std::size_t> save_record(const fs::path& path, const Record& record) {
    for (const Field& field : record.fields) {
        if (!is_utf8(field.value)) return fail(say::field_to_save_not_utf8(field.key));
        if (field.value.size() > max_record_bytes / 8) return record_too_large();
    }
    const fs::path target = writable_target(path);
    const Format* implied = format_by_extension(path);
    if (implied != nullptr && implied != &kpos_format) {
        return fail(say::saves_only_kpos(echo_path(path), implied->name));
    }

    // Adding to the file itself keeps its links, its owner and its mode.
    const File file = open_file(path, "ab");
    if (!lock_file(file.get())) throw_io_error(say::cannot_lock, file_named(path));
    const Result<std::size_t> count = fs::is_empty(target) ? 0 : count_kpos_records(path);
    if (!count) return count.error();

    convert_to_utf8(path);
    append_whole(file.get(), path, continuation(path, record));
    return *count + 1;
}

Result<Record> load_record(const fs::path& path, std::size_t number, const ReadOptions& options, Notes& notes,
                           const Checkpoint& go_on) {
    const File file = open_regular_file(path);
    PositionFile positions{bytes_of(file.get(), file_named(path)), path, nullptr, options};
    std::size_t count = 0;
    constexpr std::uint64_t usual_size = 32 << 20;
    for (Entry entry; positions.next(entry) && (positions.bytes_read() < usual_size || go_on());) {
        if (entry.kind == Entry::Kind::remark || ++count != number) continue;
        if (entry.is_refused()) return fail(say::at_line(echo_path(path), entry.line, entry.cause));
        notes.insert(notes.end(), entry.notes.begin(), entry.notes.end());
        return entry.record;
    }
    return fail(say::no_such_number(echo_path(path), count, number));
}

}  // namespace korol
