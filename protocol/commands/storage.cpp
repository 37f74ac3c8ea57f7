// Saving and loading the current position, and browsing a file.

#include "protocol/formats/storage.hpp"
#include "protocol/commands/functions.hpp"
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

Failure open_at(Bookmark place, const Call& call, Reply& reply) {
    const auto record = load_record(place.path, place.number, {.variant = call.variant}, reply.notes, call.go_on);
    if (!record) return record.error();

    std::string title = record->title();
    if (const Failure failure = require_utf8({"title", title})) {
        reply.notes.push_back(say::with_advice(*failure, say::tool_takes_encoding));
        title.clear();
    }
    reply.notes.push_back(title.empty() ? say::loaded(place.number, echo_path(place.path))
                                        : say::loaded_with_title(place.number, echo_path(place.path), echo(title, 80)));
    call.workspace.set(record->diagram);
    call.workspace.series = std::move(place);
    show_position(call, reply);
    return std::nullopt;
}

/// A record that cannot be read is reported, but must not bar the way to those behind it.
Failure browse_to(std::uint64_t number, Bookmark& place, const Call& call, Reply& reply) {
    Failure failure = open_at({place.path, number}, call, reply);
    if (failure && failure->is(say::at_line)) place.number = number;
    return failure;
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

Result<fs::path> path_named(const std::string& file) {
    if (file == "-") return fail(say::dash_is_no_file);
    if (file.empty() || printable(file) != file) return fail(say::not_a_file_name(echo(file)));
    return fs::absolute(typed_path(file)).lexically_normal();
}

Failure save(const Call& call, Reply& reply) {
    const auto path = path_named(*call.arguments[arg::file]);
    if (!path) return path.error();
    const bool as_game = call.workspace.sparring() != nullptr && format_by_extension(*path) == &pgn_format;
    Record record = as_game ? game_record(call.workspace) : position_record(call.workspace);
    if (auto title = call.arguments[arg::title])
        record.fields.insert(record.fields.begin(), {as_game ? "Event" : "title", std::move(*title)});

    const auto number = as_game ? save_game(*path, record) : save_record(*path, record);
    if (!number) return number.error();
    reply.notes.push_back((as_game ? say::saved_as_game : say::saved_as)(*number, echo_path(*path)));
    // The board of a finished game comes with the advice to save it.
    if (!as_game || !call.for_person) show_position(call, reply);
    return std::nullopt;
}

Failure load(const Call& call, Reply& reply) {
    const auto path = path_named(*call.arguments[arg::file]);
    if (!path) return path.error();
    if (auto failure = open_at({*path, call.arguments[arg::record].value_or(1)}, call, reply)) return failure;
    if (call.for_person) reply.notes.emplace_back(say::how_to_browse);
    return std::nullopt;
}

Failure next(const Call& call, Reply& reply) {
    if (const auto* quiz = std::get_if<Quiz>(&call.workspace.series)) return next_question(*quiz, call, reply);
    auto* place = std::get_if<Bookmark>(&call.workspace.series);
    return place != nullptr ? browse_to(place->number + 1, *place, call, reply) : fail(say::nothing_comes_next);
}

Failure previous(const Call& call, Reply& reply) {
    auto* place = std::get_if<Bookmark>(&call.workspace.series);
    if (place == nullptr) return fail(say::no_file_to_browse);
    return place->number > 1 ? browse_to(place->number - 1, *place, call, reply) : fail(say::at_first_position);
}

}  // namespace korol::commands
