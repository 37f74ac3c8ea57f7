#include "protocol/commands/position_report.hpp"

#include "protocol/commands/game_record.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/play.hpp"
#include "protocol/language/phrases/review.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/review/reason.hpp"
#include "protocol/teaching/question_report.hpp"

namespace korol {
namespace {

/// Requires that a move has led here.
void show_last_move(const PositionReport& report, Explanation& shown) {
    const Game& game = report.workspace.game();
    const Position before = game.at(game.ply() - 1).position();
    const Move last = game.last_move(before.turn());
    if (last) shown.figure->mark(last.from() | destination(last), Mark::last_move);

    const MoveText text{line_text(before, {&last, 1}, Notation::san)};
    if (!report.reply.value_or(Move::none())) {
        shown.sentences.push_back(game.is_at_end() ? say::last_move(text)
                                                   : say::place_in_game(text, game.ply(), game.moves().size()));
    } else {
        shown.sentences.push_back(before.is_capture(last)
                                      ? say::korol_took(text, man_on(before.board(), last.victim_square()))
                                      : say::korol_played(text));
    }
    if (const auto said = last_comment(report.workspace)) shown.sentences.push_back(say::comment_on_move(*said));
}

/// If a review has marked the game's next move.
void show_next_mistake(const Workspace& workspace, Explanation& shown) {
    const review::Review* review = workspace.review();
    if (review == nullptr || !review->mistakes.contains(workspace.game().ply())) return;
    const review::Mistake& mistake = review->mistakes.at(workspace.game().ply());
    shown.figure = to_figure(mistake);
    shown.sentences.push_back(say::next_came(signed_move(mistake), reason_for(mistake, voice_for(review->sides))));
}

std::optional<Message> ending_clause(const Game& game, const Sparring* sparring) {
    if (sparring != nullptr && sparring->has_resigned && game.is_at_end())
        return say::ended_by_resignation(sparring->person, opposite(sparring->person));
    return game.termination() ? std::optional{termination_clause(game)} : std::nullopt;
}

Messages sparring_state(const Game& game, const Sparring& sparring) {
    const Position& position = game.position();
    if (const auto ending = ending_clause(game, &sparring)) return {say::as_sentence(*ending), say::after_the_game};
    if (position.turn() != sparring.person) return {say::korols_turn};
    return {position.in_check() ? say::you_are_in_check(men_on(position.board(), position.checkers()))
                                : say::your_move};
}

}  // namespace

void PositionReport::write_line(std::string& out, Notation /*notation*/) const {
    out += "fen " + to_fen(workspace.diagram());
}

void PositionReport::write_members(JsonWriter& json, Notation notation) const {
    json.key("fen").text(to_fen(workspace.diagram()));
    if (reply) write_move(json.key("reply"), *reply, notation);
}

Explanation PositionReport::explain(Style style) const {
    // The state of the position might be the very answer.
    if (const OpenQuestion* open = workspace.question();
        open != nullptr && open->exercise.position.key() == workspace.position().key())
        return QuestionReport{open->exercise}.explain(style);
    const Diagram& diagram = workspace.diagram();
    Explanation shown{Figure{diagram}, introduction, style.for_person ? advice : Notes{}};
    if (!workspace.require(Grade::playable) && workspace.game().ply() > 0) show_last_move(*this, shown);
    show_next_mistake(workspace, shown);
    append(shown.sentences, workspace.sparring() != nullptr
                                ? sparring_state(workspace.game(), *workspace.sparring())
                                : Messages{state_sentence(diagram), say::fen_is(to_fen(diagram))});
    return shown;
}

Explanation PositionReport::remark(Style /*style*/) const {
    const Failure defect = workspace.require(Grade::playable);
    return {.notes = defect ? Notes{*defect} : Notes{}};
}

Failure require_going(const Game& game, const Sparring* sparring) {
    const auto ending = ending_clause(game, sparring);
    return ending ? fail(say::game_is_over(*ending), Cause::game_over) : Failure{};
}

}  // namespace korol
