#include "protocol/commands/game_record.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "protocol/commands/program.hpp"
#include "protocol/formats/pgn/words.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

bool is_as_loaded(const Workspace& workspace) {
    return workspace.source() != nullptr && workspace.sparring() == nullptr &&
           std::ranges::equal(main_line_of(*workspace.source()->movetext), workspace.game().moves());
}

std::vector<Field> sparring_tags(const Workspace& workspace, std::string result) {
    const Color person = workspace.sparring()->person;
    const auto player = [&](Color side) { return std::string{side == person ? "?" : program_name}; };
    return {{"Date", fmt::format("{:%Y.%m.%d}", fmt::localtime(std::time(nullptr)))},
            {"White", player(Color::white)},
            {"Black", player(Color::black)},
            {"Result", std::move(result)},
            {person == Color::white ? "BlackElo" : "WhiteElo", std::to_string(workspace.elo)}};
}

/// If the game has come back to a line of the record, it has the rest of that line too.
Game rejoined(const Game& game, const Record& record) {
    Game longer = game.at_end();
    for (const Move move : moves_after(*record.movetext, game.moves())) longer.play(move);
    return longer.at(game.ply());
}

Record titled_record(const Workspace& workspace, bool as_game, Record (&of_game)(const Workspace&),
                     const std::optional<std::string>& title) {
    Record record = as_game && !workspace.require(Grade::playable) ? of_game(workspace) : position_record(workspace);
    if (!title) return record;
    if (as_game) std::erase_if(record.fields, [](const Field& tag) { return tag.key == "Event"; });
    record.fields.insert(record.fields.begin(), {as_game ? "Event" : "title", *title});
    return record;
}

}  // namespace

std::string game_result(const Workspace& workspace) {
    const auto lost_by = [](Color side) { return side == Color::white ? "0-1" : "1-0"; };
    if (const Field* given = is_as_loaded(workspace) ? workspace.source()->find("Result") : nullptr)
        return std::string{read_result(given->value).value_or("*")};
    if (const Sparring* sparring = workspace.sparring(); sparring != nullptr && sparring->has_resigned)
        return lost_by(sparring->person);
    const Game end = workspace.game().at_end();
    return end.termination() == Termination::checkmate ? lost_by(end.position().turn())
           : end.termination()                         ? "1/2-1/2"
                                                       : "*";
}

Record game_record(const Workspace& workspace) {
    if (is_as_loaded(workspace)) return *workspace.source();
    const Game& game = workspace.game();
    Record record = workspace.source() != nullptr ? *workspace.source() : Record{.movetext = Movetext{}};
    record.diagram = without_idle_en_passant(game.start().diagram());
    record.movetext = with_main_line(*record.movetext, game.moves());
    // These told of the moves that it had.
    std::erase_if(record.fields, [](const Field& tag) {
        return std::ranges::count(std::array{"result", "termination", "plycount", "currentposition"},
                                  to_lower(tag.key)) != 0;
    });
    record.fields.push_back({"Result", game_result(workspace)});
    if (workspace.sparring() != nullptr) record.fields = sparring_tags(workspace, game_result(workspace));
    return record;
}

Record position_record(const Workspace& workspace) {
    Record record{without_idle_en_passant(workspace.diagram())};
    if (workspace.sparring() == nullptr || workspace.game().ply() == 0) return record;

    const Game& game = workspace.game();
    record.fields = sparring_tags(workspace, game.is_at_end() ? game_result(workspace) : "*");
    if (game.start().diagram() != Diagram::start())
        record.fields.push_back({"initialFen", to_fen(game.start().diagram())});
    record.fields.push_back(
        {std::string{moves_key}, line_text(game.start(), game.moves().first(game.ply()), Notation::san)});
    return record;
}

std::optional<std::size_t> fork_of(const Workspace& workspace) {
    const Record* source = workspace.source();
    if (source == nullptr) return std::nullopt;
    const std::vector<Move> recorded = main_line_of(*source->movetext);
    const auto [own, theirs] = std::ranges::mismatch(workspace.game().moves(), recorded);
    const bool has_result = read_result(known_value(source->fields, {"Result"})).value_or("*") != "*";
    const bool may_go_on = recorded.empty() || (!has_result && workspace.screen() != Screen::review);
    if (own == workspace.game().moves().end() || (theirs == recorded.end() && may_go_on)) return std::nullopt;
    return theirs - recorded.begin();
}

std::size_t ply_in_record(const Workspace& workspace) {
    const std::size_t ply = workspace.game().ply();
    return std::min(ply, fork_of(workspace).value_or(ply));
}

std::vector<Branch> branches_of(const Workspace& workspace) {
    const Record* source = workspace.source();
    return source != nullptr ? branches_from(*source->movetext, workspace.game().moves()) : std::vector<Branch>{};
}

std::optional<std::string> last_comment(const Workspace& workspace) {
    const Game& game = workspace.game();
    if (workspace.source() == nullptr || game.ply() == 0) return std::nullopt;
    const std::string said = prose_of(comment_after(*workspace.source()->movetext, game.moves().first(game.ply())));
    return !said.empty() && is_utf8(said) ? std::optional{echo(said, 400)} : std::nullopt;
}

Record whole_record(const Workspace& workspace) {
    if (!fork_of(workspace)) return game_record(workspace);
    Record record = *workspace.source();
    record.movetext = with_variation(std::move(*record.movetext), workspace.game().moves());
    return record;
}

void branch_off(Workspace& workspace, Game game) {
    const std::span<const Move> before = workspace.game().moves();
    const bool is_exploring = workspace.screen() != Screen::play;
    if (is_exploring && std::ranges::mismatch(before, game.moves()).in1 != before.end()) {
        const auto record = std::make_shared<const Record>(whole_record(workspace));
        return workspace.set(rejoined(game, *record), record);
    }
    if (is_exploring && workspace.source() != nullptr) game = rejoined(game, *workspace.source());
    workspace.go_on_with(std::move(game), nullptr);
}

Record record_to_save(const Workspace& workspace, bool as_game, const std::optional<std::string>& title) {
    return titled_record(workspace, as_game, game_record, title);
}

Result<std::string> export_text(const Workspace& workspace, const Format& format,
                                const std::optional<std::string>& title, Notes& notes) {
    StringSink sink;
    const std::unique_ptr<Writer> writer = format.create(sink);
    const Record record = titled_record(workspace, &format == &pgn_format, whole_record, title);
    if (auto failure = writer->write(record)) return *failure;
    writer->finish();
    if (const auto warning = writer->losses().warning()) notes.push_back(*warning);
    return std::move(sink.text);
}

}  // namespace korol
