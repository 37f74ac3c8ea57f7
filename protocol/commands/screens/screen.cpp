// Going from one of the board's screens to another, and from one line of a game to another.

#include "protocol/commands/functions.hpp"
#include "protocol/commands/game_record.hpp"
#include "protocol/commands/screens/scene.hpp"
#include "protocol/formats/variations.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/screens.hpp"
#include "protocol/text/unicode.hpp"

namespace korol::commands {
namespace {

/// For when the game is about to follow another line. Requires a record.
std::shared_ptr<const Record> record_with_side_line(const Call& call) {
    const auto record = std::make_shared<const Record>(whole_record(call.workspace));
    if (fork_of(call.workspace) && record->movetext != call.workspace.source()->movetext)
        call.notes.emplace_back(say::side_line_is_kept);
    return record;
}

/// If the screen has had the same game, the lines that were tried there are not lost.
void keep_tried_lines(const Workspace& workspace, Record& coming) {
    if (!workspace.has_moves()) return;
    const Record old = whole_record(workspace);
    if (old.diagram == coming.diagram && main_line_of(*old.movetext) == main_line_of(*coming.movetext))
        coming.movetext = with_variations_of(std::move(*coming.movetext), *old.movetext);
}

}  // namespace

Result<Answer> screen(const Call& call) {
    Workspace& workspace = call.workspace;
    const std::string word = *call.arguments[arg::screen];
    const auto named = std::ranges::find(screen_names, word);
    if (named == screen_names.end()) return fail(say::option_takes("screen", texts_of(screen_names), echo(word)));
    const auto wanted = static_cast<Screen>(named - screen_names.begin());
    if (!call.arguments.has(arg::carry)) {
        workspace.turn_to(wanted);
        return Answer{Advice{}};
    }

    if (auto failure = workspace.require(Grade::playable)) return *failure;
    const Game game = workspace.game();
    const auto record = std::make_shared<Record>(game_record(workspace));
    const Color view = workspace.view;
    workspace.turn_to(wanted);
    keep_tried_lines(workspace, *record);
    // A game against Korol has only the moves that are played in it.
    wanted == Screen::play || game.moves().empty() ? workspace.set(game.position()) : workspace.set(game, record);
    workspace.view = view;
    workspace.file = nullptr;
    return Answer{Advice{}};
}

Result<Answer> mainline(const Call& call) {
    Workspace& workspace = call.workspace;
    if (workspace.source() == nullptr) return fail(say::no_main_line, Cause::not_now);
    const auto record = record_with_side_line(call);
    const Game recorded{workspace.game().start(), main_line_of(*record->movetext)};
    workspace.set(recorded.at(std::min(ply_in_record(workspace), recorded.moves().size())), record);
    return Answer{Advice{}};
}

Result<Answer> variation(const Call& call) {
    Workspace& workspace = call.workspace;
    const std::vector<Branch> branches = branches_of(workspace);
    const std::uint64_t number = *call.arguments[arg::variation];
    if (number < 1 || number > branches.size()) return fail(say::no_such_variation, Cause::not_found);
    const auto& [ply, moves] = branches[static_cast<std::size_t>(number) - 1];
    Game game = workspace.game().at(ply);
    for (const Move move : moves) game.play(move);
    workspace.set(game.at(ply + 1), record_with_side_line(call));
    return Answer{Advice{}};
}

}  // namespace korol::commands
