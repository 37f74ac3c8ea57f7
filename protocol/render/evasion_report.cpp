#include "protocol/render/evasion_report.hpp"

#include <nlohmann/json.hpp>

#include "engine/analysis/evasions.hpp"
#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/render/attack_report.hpp"
#include "protocol/render/summary_report.hpp"
#include "protocol/text/names.hpp"

namespace korol {
namespace {

constexpr EnumArray<Evasion, std::string_view, 3> evasion_names{"flee", "capture", "block"};

Message why_no_capture(const Position& position) {
    if (position.checkers().several()) return say::double_check_not_captured;
    const Board& board = position.board();
    const Man checker = man_on(board, position.checkers().first());
    const Square king = position.king(position.turn());
    const SquareSet attackers = board.attackers(position.turn(), checker.square);

    Messages obstacles;
    if (attackers.contains(king)) {
        const SquareSet guards = board.attackers(checker.piece.color, checker.square, board.occupied() - king);
        obstacles.push_back(say::man_protected(men_on(board, guards), checker.piece.role));
    }
    if ((attackers - king).any()) obstacles.push_back(say::men_are_pinned(men_on(board, attackers - king)));
    return obstacles.empty() ? say::checker_not_attacked(checker) : say::checker_not_captured(checker, obstacles);
}

Message why_no_block(const Position& position) {
    if (position.checkers().several()) return say::double_check_not_blocked;
    const Man checker = man_on(position.board(), position.checkers().first());
    if (checker.piece.role == Role::knight) return say::knight_not_blocked;
    const SquareSet way = between(position.king(position.turn()), checker.square);
    return way.any() ? say::nothing_steps_between(way) : say::no_square_between(checker);
}

}  // namespace

std::string evasions_result(const Position& position, Notation notation) {
    if (!position.in_check()) return "none";
    const Evasions evasions = find_evasions(position);
    std::string text;
    for (const Evasion kind : evasion_kinds) {
        text.append(text.empty() ? "" : " ").append(evasion_names[kind]).push_back(' ');
        append_move_list(text, position, evasions[kind], notation);
    }
    return text;
}

std::string evasions_json(const Position& position, Notation notation) {
    nlohmann::ordered_json json{{"side", name(position.turn())}, {"checkers", names(position.checkers())}};
    const Evasions evasions = position.in_check() ? find_evasions(position) : Evasions{};
    for (const Evasion kind : evasion_kinds) json[evasion_names[kind]] = move_names(position, evasions[kind], notation);
    return json.dump();
}

Messages explain_evasions(const Position& position, Notation notation) {
    if (!position.in_check()) return {say::king_not_in_check(position.turn(), position.king(position.turn()))};
    const Evasions evasions = find_evasions(position);
    const auto moves_or = [&](Evasion kind, const Phrase<MoveTexts>& listing, auto why_not) -> Message {
        if (evasions[kind].empty()) return why_not(position);
        return listing(move_texts_of(move_names(position, evasions[kind], notation)));
    };
    return {state_sentence(position.diagram()),
            moves_or(Evasion::flee, say::king_can_flee, [](const Position&) { return Message{say::king_cannot_flee}; }),
            moves_or(Evasion::capture, say::checker_can_be_captured, why_no_capture),
            moves_or(Evasion::block, say::check_can_be_blocked, why_no_block)};
}

Figure evasions_figure(const Position& position) {
    Figure figure = figure_of_moves(position.board(), position.in_check() ? legal_moves(position) : MoveList{});
    figure.marks[position.king(position.turn())] = Mark::subject;
    return figure;
}

}  // namespace korol
