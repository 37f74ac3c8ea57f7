// The whole game: showing it, stepping through it, and giving it up.

#include <fmt/format.h>

#include "protocol/commands/functions.hpp"
#include "protocol/commands/game_record.hpp"
#include "protocol/commands/position_report.hpp"
#include "protocol/language/phrases/play.hpp"
#include "protocol/text/unicode.hpp"

namespace korol::commands {
namespace {

struct GameReport {
    const Workspace& workspace;
    const Game& game = workspace.game();

    void write_line(std::string& out, Notation notation) const {
        const std::string moves = line_text(game.start(), game.moves(), notation);
        out += fmt::format("fen {} moves {}", to_fen(game.start().diagram()), moves.empty() ? "none" : moves);
    }
    void write_members(JsonWriter& json, Notation notation) const {
        json.key("fen").text(to_fen(game.start().diagram()));
        write_sequence(json.key("moves"), game.moves(), notation);
        json.key("ply").number(game.ply());
        json.key("result").text(game_result(workspace));
    }
    [[nodiscard]] Explanation explain(Style /*style*/) const {
        if (game.moves().empty()) return {.sentences = {say::game_has_no_moves}};
        Messages lines;
        if (game.start().diagram() != Diagram::start())
            lines.push_back(say::game_starts_from(to_fen(game.start().diagram())));
        append(lines, {say::whole_game({line_text(game.start(), game.moves(), Notation::san)}, game_result(workspace)),
                       say::board_is_at_ply(game.ply(), game.moves().size())});
        return {.sentences = lines};
    }
};

struct PlyReport : PositionReport {
    void write_members(JsonWriter& json, Notation notation) const {
        PositionReport::write_members(json, notation);
        json.key("ply").number(workspace.game().ply());
    }
};

struct ResignationReport : PositionReport {
    void write_line(std::string& out, Notation /*notation*/) const { out += game_result(workspace); }
    void write_members(JsonWriter& json, Notation notation) const {
        PositionReport::write_members(json, notation);
        json.key("result").text(game_result(workspace));
    }
};

Result<std::size_t> read_ply(std::string_view word, const Game& game) {
    const std::size_t last = game.moves().size();
    if (same_word(word, "start") || same_word(word, "end")) return same_word(word, "end") ? last : 0;
    std::string_view digits = word;
    const bool back = skip(digits, "-");
    const std::size_t origin = back || skip(digits, "+") ? game.ply() : 0;
    const auto count = std::ranges::all_of(digits, is_digit) ? to_number<std::uint64_t>(digits) : std::nullopt;
    if (!count) return fail(say::not_a_ply(echo(word)));
    if (*count > (back ? origin : last - origin))
        return fail(say::ply_out_of_range(last, game.ply()), Cause::not_found);
    return static_cast<std::size_t>(back ? origin - *count : origin + *count);
}

}  // namespace

Result<Answer> game(const Call& call) { return Answer{GameReport{call.workspace}}; }

Result<Answer> ply(const Call& call) {
    Workspace& workspace = call.workspace;
    const Result<std::size_t> wanted = read_ply(*call.arguments[arg::place], workspace.game());
    if (!wanted) return wanted.error();
    if (*wanted != workspace.game().ply()) workspace.go_on_with(workspace.game().at(*wanted), workspace.any_sparring());
    return Answer{PlyReport{{workspace}}};
}

Result<Answer> resign(const Call& call) {
    Workspace& workspace = call.workspace;
    if (workspace.sparring() == nullptr) return fail(say::no_game_to_resign, Cause::not_now);
    Game end = workspace.game().at_end();
    if (auto failure = require_going(end, workspace.sparring())) return *failure;
    const Sparring lost{workspace.sparring()->person, workspace.sparring()->seed, true};
    workspace.go_on_with(std::move(end), &lost);
    return Answer{ResignationReport{{workspace}}};
}

}  // namespace korol::commands
