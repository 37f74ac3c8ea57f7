#include "protocol/reports/move_report.hpp"

#include "engine/analysis/attacks.hpp"
#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/analysis.hpp"

namespace korol {
namespace {

Messages explain_moves(const Position& position, SquareSet men, Notation notation) {
    Messages lines;
    for (const Man man : men_on(position.board(), men)) {
        const MoveTexts legal =
            move_texts_of(move_names(position, moves_of(position, SquareSet{man.square}), notation));
        if (!legal.empty()) lines.push_back(say::moves_of_man(man, legal));
        if (!men.single()) continue;
        if (legal.empty()) lines.push_back(say::man_cannot_move(man));
        if (const SquareSet pinners = pinners_of(position.board(), man.square); pinners.any())
            lines.push_back(say::held_by_pin(man, men_on(position.board(), pinners)));
        if (man.piece.role != Role::king && man.piece.color == position.turn() && position.in_check())
            lines.push_back(say::must_answer_check(men_on(position.board(), position.checkers())));
    }
    const Color side = position.board().color_on(men.first());
    if (side != position.turn()) lines.push_back(say::as_if_to_move(side));
    if (men.several()) lines.push_back(say::side_has_moves(side, moves_of(position, men).size()));
    return lines;
}

}  // namespace

void MoveReport::write_line(std::string& out, Notation notation) const {
    append_move_list(out, position, moves_of(position, men), notation);
}

void MoveReport::write_members(JsonWriter& json, Notation notation) const {
    json.key("side").text(name(position.board().color_on(men.first())));
    write_moves(json.key("moves"), moves_of(position, men), notation);
}

Explanation MoveReport::explain(Style style) const {
    const MoveList legal = moves_of(position, men);
    return {figure_of_moves(position, legal),
            only_refusals && !legal.empty() ? Messages{} : explain_moves(position, men, style.notation())};
}

void mark_moves(Figure& figure, const MoveList& moves) {
    for (const Move move : moves) {
        const bool takes = move.is_en_passant() || (!move.is_castling() && figure.diagram.board.at(move.to()));
        figure.marks[destination(move)] = takes ? Mark::capture : Mark::move;
    }
}

Figure figure_of_moves(const Position& position, const MoveList& moves) {
    Figure figure{position.diagram()};
    mark_moves(figure, moves);
    for (const Move move : moves) figure.marks[move.from()] = Mark::subject;
    return figure;
}

}  // namespace korol
