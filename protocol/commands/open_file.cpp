#include "protocol/commands/open_file.hpp"

#include <fmt/format.h>

#include <sstream>

#include "protocol/formats/position_file.hpp"
#include "protocol/language/phrases/commands.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/language/phrases/screens.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

Message listed_title(const Entry& entry, std::size_t number) {
    constexpr std::size_t longest = 90;
    if (entry.is_refused()) return say::unreadable_record(number);
    std::string title = printable(entry.record.title());
    for (const std::string_view key : {"Result", "Date"}) {
        const std::string fact = known_value(entry.record.fields, {key});
        if (!fact.empty() && fact != "*") title += ", " + fact.substr(0, fact.find(".??"));
    }
    if (entry.record.title().empty()) title = to_fen(entry.record.diagram);
    return say::listed_record(number,
                              rewrite(title, [left = longest](auto /*character*/, std::string_view bytes) mutable {
                                  return left == 0 ? "" : --left == 0 ? "…" : bytes;
                              }));
}

}  // namespace

Error OpenFile::too_large() { return fail(say::upload_too_large(most_bytes >> 20), Cause::too_large); }

Result<std::shared_ptr<OpenFile>> OpenFile::read(std::string_view name, std::string bytes, Notes& notes) {
    if (bytes.size() > most_bytes) return too_large();
    const auto file = std::make_shared<OpenFile>();
    file->name_ = to_path(printable(name));
    file->bytes_ = std::move(bytes);

    std::optional<Message> first_refusal;
    PositionFile records{bytes_of(file->bytes_), file->name_, nullptr, {}};
    for (Entry entry; records.next(entry);) {
        if (entry.kind == Entry::Kind::remark) continue;
        if (file->titles_.size() == most_records) {
            notes.push_back(say::only_first_records(most_records));
            break;
        }
        file->titles_.push_back(listed_title(entry, file->titles_.size() + 1));
        if (entry.is_refused() && !first_refusal)
            first_refusal = say::at_line(echo_path(file->name_), entry.line, entry.cause);
        if (!entry.is_refused() && file->first_readable_ == 0) file->first_readable_ = file->titles_.size();
        file->has_games_ |= !entry.is_refused() && !entry.moves.empty();
    }
    if (file->first_readable_ == 0)
        return fail(first_refusal.value_or(say::nothing_in_file(echo_path(file->name_))), Cause::file);
    if (first_refusal) notes.push_back(*first_refusal);
    return file;
}

Result<std::shared_ptr<OpenFile>> OpenFile::read(const Files& files, const fs::path& path, Notes& notes) {
    const std::shared_ptr<std::istream> stream = files.open(path);
    std::string bytes(most_bytes + 1, '\0');
    if (stream->read(bytes.data(), std::ssize(bytes)).bad()) throw_io_error(say::cannot_read, file_named(path));
    return read(path_text(path.filename()), bytes.substr(0, static_cast<std::size_t>(stream->gcount())), notes);
}

std::shared_ptr<std::istream> OpenFile::open(const fs::path& /*path*/) const {
    return std::make_shared<std::istringstream>(bytes_);
}

Result<std::size_t> OpenFile::add(const fs::path& /*path*/, const Format& /*format*/, const Record& /*record*/) {
    return fail(say::no_files_here, Cause::file);
}

}  // namespace korol
