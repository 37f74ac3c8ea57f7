#include "protocol/system/local_files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>

#include "protocol/formats/kpos.hpp"
#include "protocol/formats/pgn/words.hpp"
#include "protocol/formats/position_file.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/system/safe_file.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

struct Contents {
    std::size_t records = 0;
    bool last_has_moves = false;
};

Result<Contents> survey_contents(const fs::path& path, const Format& format) {
    const File file = open_regular_file(path);
    PositionFile positions{bytes_of(file.get(), file_named(path)), path, nullptr, {.wants_fields = false}};
    if (positions.format() != &format)
        return fail((&format == &kpos_format ? say::not_a_kpos_file : say::not_a_pgn_file)(echo_path(path)));

    Contents contents;
    for (Entry entry; positions.next(entry);) {
        if (entry.is_refused()) return fail(say::unreadable_file_to_save(echo_path(path), entry.line, entry.cause));
        if (entry.kind == Entry::Kind::position) contents = {contents.records + 1, !entry.moves.empty()};
    }
    return contents;
}

/// What stands in a file, as far as that matters to one more record.
struct TextSoFar {
    bool is_empty, has_kpos_header;
    /// Its last game has tags, and nothing that ends them.
    bool ends_in_tags;
};
using Continuation = std::function<std::string(TextSoFar)>;

/// The record as it has to follow the file's text: on a new line, and with that text's line ending.
std::string text_to_add(const fs::path& path, const Contents& contents, const Continuation& continuation) {
    std::string ending = "\n";
    bool has_header = false;
    bool ends_in_mid_line = false;
    bool ends_in_result = false;
    const File file = open_regular_file(path);
    LineSource lines{decoded(bytes_of(file.get(), file_named(path)), {}), max_record_bytes};
    while (const auto line = lines.next()) {
        has_header = has_header || is_kpos_header(without_file_marks(line->text));
        if (const std::string_view text = without_file_marks(line->text); !text.empty())
            ends_in_result = read_result(text.substr(text.find_last_of(" ]}") + 1)).has_value();
        ends_in_mid_line = line->ending.empty();
        if (!ends_in_mid_line) ending = line->ending;
    }
    const std::string text = (ends_in_mid_line ? "\n" : "") +
                             continuation({lines.number() == 0, has_header,
                                           contents.records > 0 && !contents.last_has_moves && !ends_in_result});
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

fs::path LocalFiles::locate(const std::string& typed) const {
    return fs::absolute(typed_path(typed)).lexically_normal();
}

std::shared_ptr<std::istream> LocalFiles::open(const fs::path& path) const {
    open_regular_file(path);
    return std::make_shared<std::ifstream>(path, std::ios::binary);
}

Result<std::size_t> LocalFiles::add(const fs::path& path, const Format& format, const Record& record) {
    StringSink pgn;
    if (auto failure = &format == &pgn_format ? format.create(pgn)->write(record) : std::nullopt) return *failure;
    const auto continuation = [&](TextSoFar so_far) {
        // The new game's tags would run on from those.
        if (&format == &pgn_format) return (so_far.ends_in_tags ? "\n*\n\n" : so_far.is_empty ? "" : "\n") + pgn.text;
        std::string text = so_far.has_kpos_header ? "" : kpos_header();
        append_kpos(text, record);
        return text;
    };
    for (const Field& field : record.fields) {
        if (!is_utf8(field.value)) return fail(say::field_to_save_not_utf8(field.key));
        if (field.value.size() > max_record_bytes / 8) return record_too_large();
    }
    const fs::path target = writable_target(path);
    const Format* implied = format_by_extension(path);
    if (implied != nullptr && implied != &format) return fail(say::saves_only_kpos(echo_path(path), implied->name));

    // Adding to the file itself keeps its links, its owner and its mode.
    const File file = open_in_turn(path, "ab");
    const Result<Contents> contents = fs::is_empty(target) ? Contents{} : survey_contents(path, format);
    if (!contents) return contents.error();

    convert_to_utf8(path);
    append_whole(file.get(), path, text_to_add(path, *contents, continuation));
    return contents->records + 1;
}

}  // namespace korol
