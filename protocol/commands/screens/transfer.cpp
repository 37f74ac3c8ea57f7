// Files that go through the browser, in and out.

#include <boost/algorithm/hex.hpp>

#include "protocol/commands/functions.hpp"
#include "protocol/commands/game_record.hpp"
#include "protocol/commands/screens/text_report.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/language/phrases/screens.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/text/unicode.hpp"

namespace korol::commands {
namespace {

struct RecordsReport : Advice {
    const OpenFile& file;
    const Language& language;

    void write_members(JsonWriter& json, Notation /*notation*/) const {
        json.key("titles").texts(language.words(file.titles()));
    }
};

Failure require_file(const Workspace& workspace) {
    return workspace.file ? Failure{} : fail(say::no_file_is_open, Cause::not_now);
}

Result<Answer> pick_from(OpenFile& file, const Call& call) {
    const std::uint64_t number = call.arguments[arg::record].value_or(file.first_readable());
    // A record that cannot be read must not bar the way to those behind it.
    if (number >= 1 && number <= file.titles().size()) file.picked = static_cast<std::size_t>(number);
    Call from_memory = call;
    from_memory.files = &file;
    const Result<std::string> title = take_record({file.name(), number}, from_memory);
    if (!title) return title.error();
    if (const auto ply = std::exchange(file.ply, {}))
        call.workspace.go_on_with(call.workspace.game().at(*ply), nullptr);
    file.title = printable(*title);
    file.titled = title->empty() || call.workspace.has_moves() ? std::nullopt : std::optional{call.workspace.diagram()};
    return Answer{Advice{}};
}

Result<Game> continued(Game game, std::string_view moves, const Call& call) {
    const auto line = read_line(game.position(), moves, call.language.letters());
    if (!line) return line.error();
    for (const Move move : *line) game.play(move);
    return game;
}

bool starts_like_fen(std::string_view text) { return first_word(text).find('/') != std::string_view::npos; }

Result<Answer> paste_fen_and_moves(std::string_view fen, std::string_view moves, const Call& call) {
    const Result<Diagram> diagram = read_fen(fen, call.variant, call.notes);
    if (!diagram) return diagram.error();
    const auto position = Position::from(*diagram);
    if (!position) return fail(say::no_move_playable(why_unplayable(*diagram)), Cause::unplayable);
    const Result<Game> game = continued(Game{*position}, moves, call);
    if (!game) return game.error();
    call.workspace.set(*game);
    return Answer{Advice{}};
}

}  // namespace

Result<Answer> upload(const Call& call) {
    std::string& bytes = call.workspace.upload;
    const std::uint64_t offset = *call.arguments[arg::offset];
    const std::string digits = call.arguments[arg::bytes].value_or("");
    if (offset > bytes.size()) return fail(say::upload_has_gap(bytes.size()));
    if (offset + digits.size() / 2 > OpenFile::most_bytes) return OpenFile::too_large();
    try {
        bytes.replace(static_cast<std::size_t>(offset), std::string::npos, boost::algorithm::unhex(digits));
    } catch (const boost::algorithm::hex_decode_error&) {
        return fail(say::not_hexadecimal(echo(digits)));
    }
    return Answer{Advice{}};
}

Result<Answer> open(const Call& call) {
    const auto file =
        OpenFile::read(*call.arguments[arg::upload_name], std::exchange(call.workspace.upload, {}), call.notes);
    if (!file) return file.error();
    call.workspace.file = *file;
    return Answer{Advice{}};
}

Result<Answer> paste(const Call& call) {
    Workspace& workspace = call.workspace;
    const std::string text = std::exchange(workspace.upload, {});
    std::string_view rest = trim(text);
    if (rest.empty()) return fail(say::nothing_pasted);
    const std::string_view first = trim(take_line(rest));
    const bool is_fen = starts_like_fen(first);
    if (is_fen && !rest.empty() && rest.find('/') == std::string_view::npos)
        return paste_fen_and_moves(first, rest, call);

    // Where the text does not tell its format, the name does.
    const auto file = OpenFile::read(is_fen ? "pasted.fen" : "pasted.pgn", text, call.notes);
    if (file) {
        if ((*file)->titles().size() > 1) workspace.file = *file;
        return pick_from(**file, call);
    }
    if (is_fen) {
        // This says more of a bad FEN than a file's reader, which takes it for a title.
        if (const Result<Diagram> diagram = read_fen(first, call.variant, call.notes); !diagram) return diagram.error();
    } else if (!workspace.require(Grade::playable)) {
        if (const Result<Game> game = continued(workspace.game(), text, call)) {
            branch_off(workspace, *game);
            return Answer{Advice{}};
        }
    }
    const Error& cause = file.error();
    return fail(cause.is(say::at_line) ? std::get<Message>(cause.arguments().back().value) : say::nothing_pasted,
                cause.kind);
}

Result<Answer> records(const Call& call) {
    if (auto failure = require_file(call.workspace)) return *failure;
    return Answer{RecordsReport{{}, *call.workspace.file, call.language}};
}

Result<Answer> pick(const Call& call) {
    if (auto failure = require_file(call.workspace)) return *failure;
    return pick_from(*call.workspace.file, call);
}

Result<Answer> export_as(const Call& call) {
    const std::string wanted = *call.arguments[arg::format];
    const Format* format = format_named(wanted);
    if (format == nullptr) return fail(say::option_takes("export", texts_of(format_names()), echo(wanted)));
    const Result<std::string> text = export_text(call.workspace, *format, call.arguments[arg::title], call.notes);
    if (!text) return text.error();
    return Answer{TextReport{{}, *text}};
}

}  // namespace korol::commands
