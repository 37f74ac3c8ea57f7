// The game on the board: its players, its moves, and its review.

#include <cmath>

#include "protocol/commands/game_record.hpp"
#include "protocol/commands/position_report.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/commands/screens/scene.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/language/phrases/screens.hpp"
#include "protocol/language/phrases/tactics.hpp"
#include "protocol/review/reason.hpp"
#include "protocol/review/review_report.hpp"

namespace korol {
namespace {

Message player_of(const Workspace& workspace, Color side) {
    if (const Sparring* sparring = workspace.sparring())
        return side == sparring->person ? Message{say::player_you}
                                        : say::player_rated(program_name, std::to_string(workspace.elo));
    const Record* source = workspace.source();
    const std::string given = source != nullptr ? printable(source->player(side)) : "";
    if (given.empty()) return say::player_side(side);
    const std::string elo = known_value(source->fields, {side == Color::white ? "WhiteElo" : "BlackElo"});
    return elo.empty() ? say::verbatim(given) : say::player_rated(given, elo);
}

void write_played_moves(const SceneWriter& scene, const Game& whole) {
    scene.json.key("moves").array([&] {
        for (Game game = whole.at(0); !game.is_at_end(); game.step_forward()) {
            const Position& position = game.position();
            const Move move = game.moves()[game.ply()];
            scene.json.object([&] {
                scene.json.key("number").number(position.diagram().move_number);
                scene.json.key("side").text(name(position.turn()));
                scene.text("text", say::bare_line({move_text(position, move, Notation::san)}));
                scene.json.key("word").text(move_text(position, move, Notation::uci));
                scene.json.key("from").text(name(move.from()));
                scene.json.key("to").text(name(destination(move)));
            });
        }
    });
}

void write_branches(const SceneWriter& scene, const Game& game) {
    // More would not fit its button.
    constexpr std::size_t plies_shown = 12;
    constexpr std::size_t most_listed = 1000;
    std::vector<Branch> branches = branches_of(scene.workspace);
    branches.resize(std::min(branches.size(), most_listed));
    scene.json.key("variations").objects(branches, [&](const Branch& branch) {
        const auto shown = std::span{branch.moves}.first(std::min(branch.moves.size(), plies_shown));
        scene.json.key("ply").number(branch.ply);
        scene.text("text", say::variation_here({line_text(game.at(branch.ply).position(), shown, Notation::san)}));
    });
}

void write_sparring(const SceneWriter& scene, const Game& game, const Sparring& sparring) {
    JsonWriter& json = scene.json;
    json.key("person").text(name(sparring.person));
    json.key("isOver").truth(require_going(game.at_end(), &sparring).has_value());
    // To before the person's last move.
    const std::size_t back = game.position().turn() == sparring.person ? 2 : 1;
    if (game.ply() >= back) json.key("takeBack").number(game.ply() - back);
}

void write_review(const SceneWriter& scene, const review::Review& review) {
    JsonWriter& json = scene.json;
    json.key("chances").array(review.scores, [&](Score score) { json.number(std::lround(chances_per_cent(score))); });
    json.key("mistakes").objects(review.mistakes, [&](const auto& found) {
        const auto& [ply, mistake] = found;
        json.key("ply").number(ply);
        json.key("grade").text(grade_names[mistake.grade]);
        json.key("sign").text(grade_signs[mistake.grade]);
        scene.text("title", graded_move(mistake));
    });
    json.key("verdicts").array(colors, [&](Color side) {
        if (const auto accuracy = review.accuracy[side])
            json.any_text(scene.language.words(
                say::side_has_played(side, std::lround(*accuracy), grade_counts(review.count(side)))));
    });
}

}  // namespace

void SceneWriter::write_game() const {
    const Game& game = workspace.game();
    json.key("game").object([&] {
        json.key("ply").number(game.ply());
        json.key("result").text(game_result(workspace));
        json.key("hasEnded").truth(game.termination().has_value());
        if (const auto fork = fork_of(workspace)) json.key("fork").number(*fork);
        for (const Color side : colors) text(name(side), player_of(workspace, side));
        if (const Record* source = workspace.source())
            json.key("event").any_text(printable(known_value(source->fields, {"Event"})));
        write_played_moves(*this, game);
        write_branches(*this, game);
    });
    if (const Sparring* sparring = workspace.sparring())
        json.key("sparring").object([&] { write_sparring(*this, game, *sparring); });
    if (const review::Review* review = workspace.review())
        json.key("review").object([&] { write_review(*this, *review); });
}

}  // namespace korol
