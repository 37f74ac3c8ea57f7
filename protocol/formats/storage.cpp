#include "protocol/formats/storage.hpp"

#include <fmt/format.h>

#include <boost/interprocess/sync/file_lock.hpp>
#include <mutex>

#include "protocol/formats/kpos.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// The lock is on a file of its own, since each save puts a new file in the target's place.
boost::interprocess::file_lock lock_for(const fs::path& target) {
    const fs::path sidecar = target.parent_path() / to_path("." + path_text(target.filename()) + ".lock");
    if (!try_to_open(sidecar, "ab")) throw_io_error(say::cannot_write_beside, file_named(target));
    return boost::interprocess::file_lock{path_text(sidecar).c_str()};
}

Result<std::size_t> count_kpos_records(const fs::path& path) {
    const File file = open_regular_file(path);
    PositionFile positions{bytes_of(file.get(), file_named(path)), path, nullptr, {}};
    if (positions.format() != &kpos_format) return fail(say::not_a_kpos_file(echo_path(path)));

    std::size_t count = 0;
    for (Entry entry; positions.next(entry); count += entry.kind == Entry::Kind::position ? 1 : 0) {
        if (entry.is_refused()) return fail(say::unreadable_kpos_file(echo_path(path), entry.line, entry.cause));
    }
    return count;
}

/// Returns the line ending that the file uses. A file without a header gets one.
std::string copy_kpos(const fs::path& path, Sink& sink) {
    std::string ending = "\n";
    bool has_header = false;
    if (fs::exists(path)) {
        const File file = open_regular_file(path);
        LineSource lines{decoded(bytes_of(file.get(), file_named(path)), {}), max_record_bytes};
        while (const auto line = lines.next()) {
            has_header |= kpos_format.recognises(trim(line->text));
            if (!line->ending.empty()) ending = line->ending;
            sink.write(line->text);
            sink.write(ending);
        }
    }
    if (!has_header) sink.write(kpos_header());
    return ending;
}

}  // namespace

Result<std::size_t> save_record(const fs::path& path, const Record& record) {
    for (const Field& field : record.fields) {
        if (!is_utf8(field.value)) return fail(say::field_to_save_not_utf8(field.key));
        if (field.value.size() > max_record_bytes / 8) return record_too_large();
    }
    const fs::path target = resolved(path);
    if (fs::exists(target) && !fs::is_regular_file(target)) return fail(say::not_a_regular_file(echo_path(path)));
    const Format* implied = format_by_extension(path);
    if (implied != nullptr && implied != &kpos_format) {
        return fail(say::saves_only_kpos(echo_path(path), implied->name));
    }

    auto file_lock = lock_for(target);
    const std::scoped_lock turn{file_lock};
    const bool is_new = !fs::exists(target) || fs::is_empty(target);
    const Result<std::size_t> count = is_new ? 0 : count_kpos_records(target);
    if (!count) return count.error();

    SafeFile file{target, Existing::replace};
    const std::string ending = copy_kpos(target, file);
    std::string block;
    append_kpos(block, record);
    file.write(fmt::to_string(fmt::join(split(block, '\n'), ending)));
    file.commit();
    return *count + 1;
}

Result<Record> load_record(const fs::path& path, std::size_t number, const ReadOptions& options, Notes& notes) {
    const File file = open_regular_file(path);
    PositionFile positions{bytes_of(file.get(), file_named(path)), path, nullptr, options};
    std::size_t count = 0;
    for (Entry entry; positions.next(entry);) {
        if (entry.kind == Entry::Kind::remark || ++count != number) continue;
        if (entry.is_refused()) return fail(say::at_line(echo_path(path), entry.line, entry.cause));
        notes.insert(notes.end(), entry.notes.begin(), entry.notes.end());
        return entry.record;
    }
    return fail(say::no_such_number(echo_path(path), count, number));
}

}  // namespace korol
