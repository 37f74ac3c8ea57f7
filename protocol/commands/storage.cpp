// Saving and loading the current position, and browsing a file.

#include "protocol/commands/functions.hpp"
#include "protocol/commands/game_record.hpp"
#include "protocol/commands/position_report.hpp"
#include "protocol/formats/position_file.hpp"
#include "protocol/formats/tables/table_record.hpp"
#include "protocol/language/phrases/commands.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/language/phrases/play.hpp"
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

/// With its comments. A record that cannot be read still counts.
Result<Entry> load_entry(const Bookmark& place, const Call& call) {
    constexpr std::uint64_t usual_size = 32 << 20;
    const ReadOptions whole{.variant = call.variant, .wants_comments = true, .part_size = 1 << 16};
    std::size_t count = 0;
    std::optional<Entry> found;
    const auto take = [&](const Entry& entry) {
        if (entry.kind != Entry::Kind::remark && ++count == place.number) found = entry;
    };
    const auto read_part = [&](Entry part, const ReadOptions& options) {
        PositionFile games{std::move(part), options};
        for (Entry entry; !found && games.next(entry);) take(entry);
    };
    for_each_entry(place.path, whole, usual_size, call, [&](const Entry& entry) {
        // Comments are slow to read, so only the part that has the game is read with them.
        const std::size_t before = count;
        entry.kind == Entry::Kind::part ? read_part(entry, {.variant = call.variant}) : take(entry);
        if (!found || entry.kind != Entry::Kind::part) return !found;
        count = before;
        found.reset();
        read_part(entry, whole);
        return false;
    });
    if (!found) return fail(say::no_such_number(echo_path(place.path), count, place.number), Cause::not_found);
    if (found->is_refused()) return fail(say::at_line(echo_path(place.path), found->line, found->cause), Cause::file);
    append(call.notes, found->notes);
    return *found;
}

/// A game stands at its end, unless it lies beside a FEN that is its start.
void set_up(Entry entry, const Call& call) {
    const Diagram given = entry.record.diagram;
    const bool has_fen = !entry.is_from_game;
    if (has_fen)
        take_game_beside_position({.variant = call.variant, .selection = Selection::start, .wants_comments = true},
                                  entry);
    if (!entry.is_from_game || find_defects(entry.record.diagram) || find_defects(given))
        return call.workspace.set(given);

    Game game = has_fen && !entry.was_given_by_its_end ? entry.game() : entry.game().at_end();
    if (has_fen && game.position().key() != Position::from(given)->key()) return call.workspace.set(given);
    call.workspace.set(std::move(game), std::make_shared<Record>(std::move(entry.record)));
}

Result<Answer> open_at(Bookmark place, const Call& call, Notes advice = {}) {
    const Result<std::string> taken = take_record(place, call);
    if (!taken) return taken.error();
    const std::string& title = *taken;
    const std::string file = echo_path(place.path);
    if (call.workspace.source() != nullptr && !call.workspace.game().moves().empty()) {
        call.notes.push_back(say::loaded_game(
            place.number, file, (title.empty() ? "" : echo(title, 80) + ' ') + game_result(call.workspace)));
        if (!advice.empty()) advice.emplace_back(say::how_to_step);
    } else {
        call.notes.push_back(title.empty() ? say::loaded(place.number, file)
                                           : say::loaded_with_title(place.number, file, echo(title, 80)));
    }
    call.workspace.series = std::move(place);
    return Answer{PositionReport{call.workspace, {}, std::move(advice)}};
}

/// A record that cannot be read is reported, but must not bar the way to those behind it.
Result<Answer> browse_to(std::uint64_t number, Bookmark& place, const Call& call) {
    Result<Answer> opened = open_at({place.path, number}, call);
    if (!opened && opened.error().is(say::at_line)) place.number = number;
    return opened;
}

}  // namespace

Result<std::string> take_record(const Bookmark& place, const Call& call) {
    const Result<Entry> entry = load_entry(place, call);
    if (!entry) return entry.error();

    std::string title = entry->record.title();
    if (const Failure failure = require_utf8({"title", title})) {
        call.notes.push_back(say::with_advice(*failure, say::tool_takes_encoding));
        title.clear();
    }
    set_up(*entry, call);
    return title;
}

Result<fs::path> path_named(const std::string& file, const Call& call) {
    if (file == "-") return fail(say::dash_is_no_file);
    if (file.empty() || printable(file) != file) return fail(say::not_a_file_name(echo(file)));
    if (call.files == nullptr) return fail(say::no_files_here, Cause::file);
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
    const bool as_game = format_by_extension(*path) == &pgn_format;
    const Record record = record_to_save(call.workspace, as_game, call.arguments[arg::title]);
    const auto number = call.files->add(*path, as_game ? pgn_format : kpos_format, record);
    if (!number) return fail(number.error(), Cause::file);
    return Answer{SavedReport{{call.workspace}, *number, echo_path(*path), as_game}};
}

Result<Answer> load(const Call& call) {
    const auto path = path_named(*call.arguments[arg::file], call);
    if (!path) return path.error();
    return open_at({*path, call.arguments[arg::record].value_or(1)}, call, {say::how_to_browse});
}

Result<Answer> next(const Call& call) {
    if (call.workspace.offer() != nullptr) return decline_offer(call);
    if (auto* repetition = std::get_if<Repetition>(&call.workspace.series)) return next_repeat(*repetition, call);
    if (const auto* quiz = std::get_if<Quiz>(&call.workspace.series)) return next_question(*quiz, call);
    if (auto* retry = std::get_if<Retry>(&call.workspace.series)) return next_mistake(*retry, call);
    auto* place = std::get_if<Bookmark>(&call.workspace.series);
    return place != nullptr ? browse_to(place->number + 1, *place, call)
                            : fail(say::nothing_comes_next, Cause::not_now);
}

Result<Answer> previous(const Call& call) {
    auto* place = std::get_if<Bookmark>(&call.workspace.series);
    if (place == nullptr) return fail(say::no_file_to_browse, Cause::not_now);
    return place->number > 1 ? browse_to(place->number - 1, *place, call)
                             : fail(say::at_first_position, Cause::not_found);
}

}  // namespace korol::commands
