#include "protocol/reports/evasion_report.hpp"

#include "engine/analysis/evasions.hpp"
#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/reports/move_report.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/text/names.hpp"

namespace korol {
namespace {

constexpr EnumArray<Evasion, std::string_view, 3> evasion_names{"flee", "capture", "block"};

/// A sentence for each man that seems able to do it, but may not.
Messages obstacles_to(const Position& position, Evasion kind) {
    const Board& board = position.board();
    const Square king = position.king(position.turn());
    Messages obstacles;
    for (const Square checker : kind == Evasion::capture ? position.checkers() & king_attacks(king) : SquareSet{}) {
        const SquareSet guards = board.attackers(opposite(position.turn()), checker, board.occupied() - king);
        if (guards.any()) obstacles.push_back(say::king_cannot_take(man_on(board, checker), men_on(board, guards)));
    }
    for (const Objection& objection : failed_evasions(position, kind)) {
        const Man man = man_on(board, objection.from);
        obstacles.push_back(objection.kind == Objection::Kind::pinned
                                ? say::pinned_man_fails(man, objection.to, men_on(board, objection.by))
                                : say::evasion_fails(man, objection.to, why_not(position, objection)));
    }
    return obstacles;
}

Message why_no_capture(const Position& position, bool has_obstacles) {
    if (position.checkers().several()) return say::double_check_not_captured;
    const Man checker = man_on(position.board(), position.checkers().first());
    return (has_obstacles ? say::checker_not_captured : say::checker_not_attacked)(checker);
}

Message why_no_block(const Position& position) {
    if (position.checkers().several()) return say::double_check_not_blocked;
    const Man checker = man_on(position.board(), position.checkers().first());
    if (checker.piece.role == Role::knight) return say::knight_not_blocked;
    const SquareSet way = between(position.king(position.turn()), checker.square);
    return way.any() ? say::nothing_steps_between(way) : say::no_square_between(checker);
}

/// Its moves or why there is none, and then the tries that fail.
Messages explain_evasion(const Position& position, Evasion kind, Notation notation) {
    const MoveTexts moves = move_texts_of(move_names(position, find_evasions(position)[kind], notation));
    if (kind == Evasion::flee) return {moves.empty() ? say::king_cannot_flee : say::king_can_flee(moves)};

    Messages lines = obstacles_to(position, kind);
    if (kind == Evasion::block) {
        lines.insert(lines.begin(), moves.empty() ? why_no_block(position) : say::check_can_be_blocked(moves));
    } else {
        lines.insert(lines.begin(),
                     moves.empty() ? why_no_capture(position, !lines.empty()) : say::checker_can_be_captured(moves));
    }
    return lines;
}

}  // namespace

void EvasionReport::write_line(std::string& out, Notation notation) const {
    if (!position.in_check()) {
        out += "none";
        return;
    }
    const Evasions evasions = find_evasions(position);
    for (const Evasion kind : evasion_kinds) {
        out.append(kind == evasion_kinds.front() ? "" : " ").append(evasion_names[kind]).push_back(' ');
        append_move_list(out, position, evasions[kind], notation);
    }
}

void EvasionReport::write_members(JsonWriter& json, Notation notation) const {
    const Evasions evasions = position.in_check() ? find_evasions(position) : Evasions{};
    json.key("side").text(name(position.turn()));
    json.key("checkers").squares(position.checkers());
    for (const Evasion kind : evasion_kinds) write_moves(json.key(evasion_names[kind]), evasions[kind], notation);
}

Messages explain_captures_and_blocks(const Position& position, Notation notation) {
    Messages lines = explain_evasion(position, Evasion::capture, notation);
    std::erase_if(lines, [](const Message& line) { return line.is(say::king_cannot_take); });
    append(lines, explain_evasion(position, Evasion::block, notation));
    return lines;
}

Messages explain_evasions(const Position& position, Notation notation) {
    if (!position.in_check()) return {say::king_not_in_check(position.turn(), position.king(position.turn()))};
    Messages lines{state_sentence(position.diagram())};
    for (const Evasion kind : evasion_kinds) append(lines, explain_evasion(position, kind, notation));
    return lines;
}

Explanation EvasionReport::explain(Style style) const {
    Figure figure = figure_of_moves(position, position.in_check() ? legal_moves(position) : MoveList{});
    figure.marks[position.king(position.turn())] = Mark::subject;
    return {figure, explain_evasions(position, style.notation())};
}

}  // namespace korol
