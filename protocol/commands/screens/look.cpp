// All that a tap on a square shows.

#include "engine/analysis/attacks.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/page.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/reports/attack_report.hpp"
#include "protocol/reports/king_report.hpp"

namespace korol::commands {
namespace {

void point_at(Figure& figure, SquareSet attackers, Square target) {
    for (const Square attacker : attackers - target) {
        const Arrow arrow{attacker, target, Arrow::Kind::threat};
        if (std::ranges::count(figure.arrows, arrow) == 0) figure.arrows.push_back(arrow);
    }
}

Explanation look_at_empty(const Diagram& diagram, Square square, Style style) {
    Explanation shown = AttackReport{diagram, {.to = square}}.explain(style);
    const SquareSet attackers = diagram.board.attackers(square, diagram.board.occupied());
    shown.figure->mark(attackers, Mark::actor);
    shown.figure->marks[square] = Mark::subject;
    point_at(*shown.figure, attackers, square);
    return shown;
}

/// Each refused square has a line from the men that are to blame.
Explanation look_at_king(const KingReport& report, Style style) {
    const Board& board = report.position.board();
    const KingMoves moves = judge_king_moves(report.position, report.side);
    Explanation shown = report.explain(style);
    const auto blame = [&](const auto& verdict, Square target) {
        for (const Reason& reason : verdict.reasons)
            point_at(*shown.figure, reason.by - board.men(report.side), reason.square.value_or(target));
    };
    for (const StepVerdict& step : moves.steps) blame(step, step.to);
    for (const CastlingVerdict& castling : moves.castlings) {
        if (moves.checkers.empty()) blame(castling, moves.king);
    }
    point_at(*shown.figure, moves.checkers, moves.king);

    // One line does for all its own men.
    const auto first =
        std::ranges::find_if(shown.sentences, [](const Message& each) { return each.find(say::own_man_there); });
    if (first == shown.sentences.end()) return shown;
    const SquareSet own = report_man(board, moves.king).defends;
    *first = say::own_men_round_king(own);
    std::erase_if(shown.sentences, [](const Message& each) { return each.find(say::own_man_there); });
    shown.figure->mark(own, Mark::defended);
    return shown;
}

Explanation look_at_man(const Diagram& diagram, Square square, Style style) {
    const Board& board = diagram.board;
    const AttackReport attacks{diagram, {.from = square}};
    const ManReport man = report_man(board, square);
    const Color side = man.piece.color;
    Explanation shown{attacks.figure(), {say::as_sentence(say::page_man(man_on(board, square)))}};

    // What it can do comes first.
    Messages facts = attacks.facts_about(square, style.notation());
    std::ranges::stable_partition(
        facts, [](const Message& fact) { return fact.is(say::man_can_play) || fact.is(say::man_is_stuck); });
    for (const Message& fact : facts) {
        const bool covers_only_its_moves =
            fact.is(say::man_covers) &&
            std::ranges::none_of(in_text_order(man.attacks - board.occupied()),
                                 [&](Square empty) { return shown.figure->marks[empty] == Mark::attacked; });
        if (!covers_only_its_moves) shown.sentences.push_back(say::as_sentence(fact));
    }
    if (man.attacked_by.any()) shown.sentences.push_back(attacks.pressure_sentence(opposite(side), square));
    if (man.attacked_by.any() && man.defended_by.any())
        shown.sentences.push_back(attacks.pressure_sentence(side, square));

    point_at(*shown.figure, man.attacked_by - man.pinned_by, square);
    if (man.pinned_by.any()) point_at(*shown.figure, man.pinned_by, board.men(side, Role::king).first());
    if (const auto position = Position::from(diagram)) {
        if (side != position->turn()) shown.sentences.push_back(say::moves_as_if_to_move(side));
        if (side == position->turn() && position->in_check())
            shown.sentences.push_back(say::must_answer_check(men_on(board, position->checkers())));
    }
    shown.sentences.push_back(say::as_sentence(how_it_moves(man.piece.role)));
    return shown;
}

struct LookReport : Advice {
    const Workspace& workspace;
    Square square;
    /// Another report has more to say of the legal moves.
    bool only_refusals;

    [[nodiscard]] Explanation explain(Style style) const {
        const Diagram& diagram = workspace.diagram();
        const std::optional<Piece> piece = diagram.board.at(square);
        if (!piece) return look_at_empty(diagram, square, style);
        if (piece->role != Role::king || workspace.require(Grade::playable)) return look_at_man(diagram, square, style);
        return look_at_king({workspace.position(), piece->color, only_refusals}, style);
    }
};

}  // namespace

Result<Answer> look(const Call& call) {
    const Square square = *call.arguments[arg::tapped];
    const bool wants_outcomes = call.arguments.has(arg::outcomes) && !call.workspace.require(Grade::playable) &&
                                call.workspace.diagram().board.at(square) &&
                                call.prober().covers(call.workspace.position());
    Answer plain{LookReport{{}, call.workspace, square, wants_outcomes}};
    if (!wants_outcomes) return plain;
    return with_outcomes(call, SquareSet{square}, std::move(plain));
}

}  // namespace korol::commands
