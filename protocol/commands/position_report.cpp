#include "protocol/commands/position_report.hpp"

#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/play.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/teaching/lesson_reports.hpp"

namespace korol {
namespace {

/// Requires a move.
Message last_move_sentence(const Sparring& sparring) {
    Position before = sparring.start;
    for (const Move move : std::span{sparring.moves}.first(sparring.moves.size() - 1)) before.play(move);
    const Move last = sparring.moves.back();
    const MoveText text{line_text(before, {&last, 1}, Notation::san)};
    if (before.turn() == sparring.person) return say::you_played(text);
    if (!before.is_capture(last)) return say::korol_played(text);
    return say::korol_took(text, man_on(before.board(), last.victim_square()));
}

void show_game(const Workspace& workspace, Explanation& shown) {
    const Sparring& sparring = *workspace.sparring();
    const Position& position = workspace.position();
    if (!sparring.moves.empty()) {
        shown.figure->mark(sparring.moves.back().from() | destination(sparring.moves.back()), Mark::last_move);
        shown.sentences.push_back(last_move_sentence(sparring));
    }
    const auto termination = workspace.game().termination();
    if (termination) {
        append(shown.sentences,
               {say::as_sentence(termination_clause(*termination, position.turn())), say::after_the_game});
    } else {
        shown.sentences.push_back(position.in_check()
                                      ? say::you_are_in_check(men_on(position.board(), position.checkers()))
                                      : say::your_move);
    }
}

}  // namespace

void PositionReport::write_line(std::string& out, Notation /*notation*/) const {
    out += "fen " + to_fen(workspace.diagram());
}

void PositionReport::write_members(JsonWriter& json, Notation /*notation*/) const {
    json.key("fen").text(to_fen(workspace.diagram()));
}

Explanation PositionReport::explain(Style style) const {
    // The state of the position might be the very answer.
    if (workspace.question() != nullptr) return QuestionReport{workspace.question()->exercise}.explain(style);
    const Diagram& diagram = workspace.diagram();
    Explanation shown{Figure{diagram.board}, introduction, style.for_person ? advice : Notes{}};
    if (workspace.sparring() != nullptr) {
        show_game(workspace, shown);
    } else {
        append(shown.sentences, {state_sentence(diagram), say::fen_is(to_fen(diagram))});
    }
    return shown;
}

Explanation PositionReport::remark(Style /*style*/) const {
    const Failure defect = workspace.require(Grade::playable);
    return {.notes = defect ? Notes{*defect} : Notes{}};
}

Message termination_clause(Termination termination, Color to_move) {
    switch (termination) {
        case Termination::checkmate: return say::ended_by_mate(opposite(to_move));
        case Termination::stalemate: return say::ended_by_stalemate(to_move);
        case Termination::insufficient_material: return say::ended_by_material;
        case Termination::fifty_moves: return say::ended_by_fifty_moves;
        case Termination::repetition: break;
    }
    return say::ended_by_repetition;
}

}  // namespace korol
