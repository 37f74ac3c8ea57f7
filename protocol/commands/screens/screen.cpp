// Going from one of the board's screens to another.

#include "protocol/commands/functions.hpp"
#include "protocol/commands/game_record.hpp"
#include "protocol/commands/screens/scene.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/screens.hpp"
#include "protocol/text/unicode.hpp"

namespace korol::commands {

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
    const auto record = std::make_shared<const Record>(game_record(workspace));
    const Color view = workspace.view;
    workspace.turn_to(wanted);
    // A game against Korol has only the moves that are played in it.
    wanted == Screen::play || game.moves().empty() ? workspace.set(game.position()) : workspace.set(game, record);
    workspace.view = view;
    workspace.file = nullptr;
    return Answer{Advice{}};
}

Result<Answer> mainline(const Call& call) {
    Workspace& workspace = call.workspace;
    if (workspace.source() == nullptr) return fail(say::no_main_line, Cause::not_now);
    const auto record = std::make_shared<Record>(*workspace.source());
    const Game& game = workspace.game();
    const Game recorded{game.start(), main_line_of(*record->movetext)};
    const std::optional<std::size_t> fork = fork_of(workspace);
    if (fork) {
        record->movetext = with_variation(*record->movetext, *fork, game.moves());
        call.notes.emplace_back(say::side_line_is_kept);
    }
    workspace.set(recorded.at(std::min(game.ply(), fork.value_or(recorded.moves().size()))), record);
    return Answer{Advice{}};
}

}  // namespace korol::commands
