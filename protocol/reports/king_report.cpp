#include "protocol/reports/king_report.hpp"

#include "engine/analysis/attacks.hpp"
#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/commands.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/reports/evasion_report.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/text/names.hpp"

namespace korol {
namespace {

std::string_view name(Wing wing) { return wing == Wing::king ? "king" : "queen"; }

Message opening_sentence(const Position& position, const KingMoves& moves) {
    if (moves.side != position.turn()) return say::king_as_if_to_move(moves.side, moves.king);
    if (moves.checkers.empty()) return say::king_not_in_check(moves.side, moves.king);
    return say::king_in_check(moves.side, moves.king, men_on(position.board(), moves.checkers));
}

/// Why no man but the king can end a stalemate.
Messages explain_paralysis(const Position& position) {
    const Board& board = position.board();
    Messages lines;
    SquareSet blocked;
    for (const Man man : men_on(board, board.men(position.turn()) - position.king(position.turn()))) {
        const SquareSet pinners = pinners_of(board, man.square);
        if (pinners.any()) lines.push_back(say::held_by_pin(man, men_on(board, pinners)));
        if (pinners.empty()) blocked |= man.square;
    }
    if (blocked.any()) lines.push_back(say::men_are_blocked(men_on(board, blocked)));
    return lines;
}

Message closing_sentence(const Position& position, const KingMoves& moves, Notation notation) {
    const MoveTexts legal = move_texts_of(move_names(position, moves_of(position, SquareSet{moves.king}), notation));
    if (!legal.empty()) return say::king_has_moves(legal.size(), legal);
    if (moves.status == Status::mate) return say::king_is_mated;
    if (moves.status == Status::stalemate) return say::king_is_stalemated;
    return moves.checkers.any() ? say::king_needs_help : say::king_cannot_move;
}

/// A step's or a castling's, after the member that says which it is.
void write_verdict(JsonWriter& json, const auto& verdict) {
    json.key("legal").truth(verdict.legal());
    json.key("reasons").objects(verdict.reasons, [&](const Reason& reason) {
        json.key("why").text(why_names[reason.why]);
        if (reason.square) json.key("square").text(name(*reason.square));
        json.key("by").squares(reason.by);
    });
}

/// Nothing where nobody would think of castling.
Messages explain_castlings(const Position& position, const KingMoves& moves) {
    Messages lines;
    for (const CastlingVerdict& verdict : moves.castlings) {
        if (looks_possible(position.board(), moves.side, verdict))
            lines.push_back(castling_sentence(position.board(), verdict));
    }
    return lines.size() == 2 && position.castling_rooks(moves.side).empty() ? Messages{say::no_castling_rights} : lines;
}

Messages explain_refusals(const Position& position, const KingMoves& moves) {
    Messages lines{opening_sentence(position, moves)};
    for (const StepVerdict& step : moves.steps) {
        if (!step.legal()) lines.push_back(step_sentence(position.board(), step));
    }
    for (const CastlingVerdict& verdict : moves.castlings) {
        if (verdict.castling && !verdict.legal()) lines.push_back(castling_sentence(position.board(), verdict));
    }
    return lines;
}

}  // namespace

Message step_sentence(const Board& board, const StepVerdict& step) {
    if (!step.legal()) return say::step_refused(step.to, why_not(board, step));
    return board.at(step.to) ? say::step_takes(step.to, board.role_on(step.to)) : say::step_allowed(step.to);
}

Message castling_sentence(const Board& board, const CastlingVerdict& verdict) {
    if (!verdict.legal()) return say::castling_refused(verdict.wing, why_not(board, verdict));
    if (verdict.harmless_attacks.empty()) return say::castling_allowed(verdict.wing);

    List attacked;
    for (const Square square : in_text_order(verdict.harmless_attacks))
        attacked.push_back(square == verdict.castling->rook ? Argument{man_on(board, square)} : Argument{square});
    return say::castling_allowed_although(verdict.wing, std::move(attacked));
}

Messages explain(const Position& position, const KingMoves& moves, Notation notation) {
    Messages lines{opening_sentence(position, moves)};
    for (const StepVerdict& step : moves.steps) lines.push_back(step_sentence(position.board(), step));
    append(lines, explain_castlings(position, moves));
    if (moves.side == position.turn() && position.in_check())
        append(lines, explain_captures_and_blocks(position, notation));
    if (moves.side == position.turn() && moves.status == Status::stalemate) append(lines, explain_paralysis(position));
    lines.push_back(closing_sentence(position, moves, notation));
    return lines;
}

Figure to_figure(const Position& position, const KingMoves& moves) {
    const Board& board = position.board();
    Figure figure{position.diagram()};
    for (const CastlingVerdict& verdict : moves.castlings) {
        if (verdict.castling && !board.at(verdict.castling->king_target())) {
            figure.marks[verdict.castling->king_target()] = verdict.legal() ? Mark::move : Mark::refused;
        }
    }
    for (const StepVerdict& step : moves.steps) {
        const Mark allowed = board.at(step.to) ? Mark::capture : Mark::move;
        if (!board.men(moves.side).contains(step.to)) figure.marks[step.to] = step.legal() ? allowed : Mark::refused;
    }
    figure.marks[moves.king] = Mark::subject;
    return figure;
}

std::optional<Message> castling_hint(Diagram diagram, Color side) {
    const SquareSet before = diagram.castling;
    diagram.castling |= rooks_at_home(diagram.board, side);
    if (diagram.castling == before) return std::nullopt;
    return say::give_castling_right(castling_text(diagram));
}

void write_king_line(std::string& out, const Diagram& diagram, Notation notation) {
    append_move_list(out, king_targets(diagram, diagram.turn), notation);
}

void KingReport::write_line(std::string& out, Notation notation) const {
    append_move_list(out, position, moves_of(position, SquareSet{position.king(side)}), notation);
}

void KingReport::write_members(JsonWriter& json, Notation notation) const {
    const KingMoves moves = judge_king_moves(position, side);
    json.key("side").text(name(moves.side));
    json.key("king").text(name(moves.king));
    json.key("status").text(status_names[moves.status]);
    json.key("checkers").squares(moves.checkers);
    MoveList legal;
    for (const StepVerdict& step : moves.steps) {
        if (step.legal()) legal.push_back({moves.king, step.to});
    }
    for (const CastlingVerdict& verdict : moves.castlings) {
        if (verdict.legal()) legal.push_back(verdict.castling->move());
    }
    write_moves(json.key("moves"), legal, notation);
    json.key("squares").objects(moves.steps, [&](const StepVerdict& step) {
        json.key("to").text(name(step.to));
        write_verdict(json, step);
    });
    json.key("castling").objects(moves.castlings, [&](const CastlingVerdict& verdict) {
        json.key("wing").text(name(verdict.wing));
        write_verdict(json, verdict);
    });
}

Explanation KingReport::explain(Style style) const {
    const KingMoves moves = judge_king_moves(position, side);
    Explanation shown{to_figure(position, moves), only_refusals ? explain_refusals(position, moves)
                                                                : korol::explain(position, moves, style.notation())};
    if (const auto hint = style.for_person ? castling_hint(position.diagram(), side) : std::nullopt)
        shown.notes = {*hint};
    return shown;
}

}  // namespace korol
