// Saving and loading the current position, and browsing a file.

#include "protocol/commands/functions.hpp"
#include "protocol/commands/position_report.hpp"
#include "protocol/formats/position_file.hpp"
#include "protocol/language/phrases/commands.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/language/phrases/play.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/text/unicode.hpp"

namespace korol::commands {
namespace {

struct SavedReport : PositionReport {
    std::size_t number;
    std::string file;
    bool is_game;

    void write_members(JsonWriter& json, Notation notation) const {
        PositionReport::write_members(json, notation);
        json.key("number").number(number);
    }
    [[nodiscard]] Explanation explain(Style style) const {
        // The board of a finished game comes with the advice to save it.
        if (is_game) return {.sentences = {say::as_sentence(say::saved_as_game(number, file))}};
        Explanation shown = PositionReport::explain(style);
        shown.notes = {say::saved_as(number, file)};
        return shown;
    }
    [[nodiscard]] Explanation remark(Style style) const {
        Explanation shown = PositionReport::remark(style);
        shown.notes.insert(shown.notes.begin(), (is_game ? say::saved_as_game : say::saved_as)(number, file));
        return shown;
    }
};

/// A record that cannot be read still counts.
Result<Record> load_record(const Bookmark& place, const Call& call) {
    constexpr std::uint64_t usual_size = 32 << 20;
    std::size_t count = 0;
    std::optional<Entry> found;
    for_each_entry(place.path, {.variant = call.variant}, usual_size, call, [&](const Entry& entry) {
        if (++count == place.number) found = entry;
        return !found;
    });
    if (!found) return fail(say::no_such_number(echo_path(place.path), count, place.number));
    if (found->is_refused()) return fail(say::at_line(echo_path(place.path), found->line, found->cause));
    append(call.notes, found->notes);
    return found->record;
}

Result<Answer> open_at(Bookmark place, const Call& call, Notes advice = {}) {
    const auto record = load_record(place, call);
    if (!record) return record.error();

    std::string title = record->title();
    if (const Failure failure = require_utf8({"title", title})) {
        call.notes.push_back(say::with_advice(*failure, say::tool_takes_encoding));
        title.clear();
    }
    call.notes.push_back(title.empty() ? say::loaded(place.number, echo_path(place.path))
                                       : say::loaded_with_title(place.number, echo_path(place.path), echo(title, 80)));
    call.workspace.set(record->diagram);
    call.workspace.series = std::move(place);
    return Answer{PositionReport{call.workspace, {}, std::move(advice)}};
}

/// A record that cannot be read is reported, but must not bar the way to those behind it.
Result<Answer> browse_to(std::uint64_t number, Bookmark& place, const Call& call) {
    Result<Answer> opened = open_at({place.path, number}, call);
    if (!opened && opened.error().is(say::at_line)) place.number = number;
    return opened;
}

/// In a game it has that beside it, as the exports of sites do.
Record position_record(const Workspace& workspace) {
    Record record{without_idle_en_passant(workspace.diagram())};
    const Sparring* sparring = workspace.sparring();
    if (sparring == nullptr || sparring->moves.empty()) return record;

    const Record game = game_record(workspace);
    record.fields = game.fields;
    if (game.diagram != Diagram::start()) record.fields.push_back({"initialFen", to_fen(game.diagram)});
    record.fields.push_back({std::string{moves_key}, line_text(sparring->start, sparring->moves, Notation::san)});
    return record;
}

}  // namespace

Result<fs::path> path_named(const std::string& file, const Call& call) {
    if (file == "-") return fail(say::dash_is_no_file);
    if (file.empty() || printable(file) != file) return fail(say::not_a_file_name(echo(file)));
    if (call.files == nullptr) return fail(say::no_files_here);
    return call.files->locate(file);
}

bool for_each_entry(const fs::path& path, const ReadOptions& options, std::uint64_t usual_size, const Call& call,
                    const std::function<bool(const Entry&)>& take) {
    const auto bytes = [&path, stream = call.files->open(path)](std::span<char> buffer) {
        if (stream->read(buffer.data(), std::ssize(buffer)).bad()) throw_io_error(say::cannot_read, file_named(path));
        return static_cast<std::size_t>(stream->gcount());
    };
    PositionFile positions{bytes, path, nullptr, options};
    for (Entry entry; positions.next(entry);) {
        if (positions.bytes_read() >= usual_size && !call.go_on()) return false;
        if (entry.kind != Entry::Kind::remark && !take(entry)) break;
    }
    return true;
}

Result<Answer> save(const Call& call) {
    const auto path = path_named(*call.arguments[arg::file], call);
    if (!path) return path.error();
    const bool as_game = call.workspace.sparring() != nullptr && format_by_extension(*path) == &pgn_format;
    Record record = as_game ? game_record(call.workspace) : position_record(call.workspace);
    if (auto title = call.arguments[arg::title])
        record.fields.insert(record.fields.begin(), {as_game ? "Event" : "title", std::move(*title)});

    const auto number = call.files->add(*path, as_game ? pgn_format : kpos_format, record);
    if (!number) return number.error();
    return Answer{SavedReport{{call.workspace}, *number, echo_path(*path), as_game}};
}

Result<Answer> load(const Call& call) {
    const auto path = path_named(*call.arguments[arg::file], call);
    if (!path) return path.error();
    return open_at({*path, call.arguments[arg::record].value_or(1)}, call, {say::how_to_browse});
}

Result<Answer> next(const Call& call) {
    if (const auto* quiz = std::get_if<Quiz>(&call.workspace.series)) return next_question(*quiz, call);
    auto* place = std::get_if<Bookmark>(&call.workspace.series);
    return place != nullptr ? browse_to(place->number + 1, *place, call) : fail(say::nothing_comes_next);
}

Result<Answer> previous(const Call& call) {
    auto* place = std::get_if<Bookmark>(&call.workspace.series);
    if (place == nullptr) return fail(say::no_file_to_browse);
    return place->number > 1 ? browse_to(place->number - 1, *place, call) : fail(say::at_first_position);
}

}  // namespace korol::commands
