// The commands that look at a position.

#include <fmt/format.h>

#include "engine/analysis/attacks.hpp"
#include "engine/chess/game.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/cpu/tier.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/render/attack_report.hpp"
#include "protocol/render/evasion_report.hpp"
#include "protocol/render/king_report.hpp"
#include "protocol/render/score_text.hpp"
#include "protocol/render/summary_report.hpp"
#include "protocol/text/names.hpp"

namespace korol::commands {
namespace {

Failure require_man(const Board& board, std::optional<Square> square) {
    if (square && !board.at(*square)) return fail(say::no_man_on(*square));
    return std::nullopt;
}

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

void show_board(const Call& call, Reply& reply) {
    const Diagram& diagram = call.workspace.diagram();
    reply.figure = Figure{diagram.board};
    if (call.for_person && call.workspace.sparring() != nullptr) {
        show_game(call.workspace, reply);
    } else if (call.for_person && call.workspace.question() != nullptr) {
        // The state of the position might be the very answer.
        show_question(call.workspace.question()->exercise, reply);
    } else if (call.for_person) {
        reply.sentences = {state_sentence(diagram), say::fen_is(to_fen(diagram))};
    }
    reply.result = "fen " + to_fen(diagram);
}

/// The network does not know when a game is over.
Score static_score(const Position& position) {
    if (!has_legal_move(position)) return position.in_check() ? -max_evaluation : draw_score;
    if (is_insufficient_material(position.board())) return draw_score;
    Evaluator evaluator;
    return kernels(best_tier()).evaluate(position, evaluator);
}

}  // namespace

Failure kingmoves(const Call& call, Reply& reply) {
    const Position& position = call.workspace.position();
    const Color side = call.arguments[arg::mover].value_or(position.turn());
    const bool with_outcomes = call.arguments.has(arg::outcomes);
    if (call.wants_sentences()) {
        const KingMoves judged = judge_king_moves(position, side);
        reply.figure = to_figure(position, judged);
        reply.sentences =
            with_outcomes ? explain_refusals(position, judged) : explain(position, judged, call.notation());
        if (const auto hint = call.for_person ? castling_hint(position.diagram(), side) : std::nullopt)
            reply.notes.push_back(*hint);
    }
    if (call.wants_json()) {
        append_json(reply.result, position, judge_king_moves(position, side), call.notation());
    } else {
        append_move_list(reply.result, position, moves_of(position, SquareSet{position.king(side)}), call.notation());
    }
    return with_outcomes ? add_outcomes(call, SquareSet{position.king(side)}, reply) : std::nullopt;
}

Failure attacks(const Call& call, Reply& reply) {
    const Diagram& diagram = call.workspace.diagram();
    const AttackQuestion question{call.arguments[arg::attacker], call.arguments[arg::attacks_from],
                                  call.arguments[arg::attacks_to]};
    if (int{question.side.has_value()} + int{question.from.has_value()} + int{question.to.has_value()} > 1) {
        return fail(say::ask_side_man_or_square);
    }
    if (auto failure = require_man(diagram.board, question.from)) return failure;

    const AttackReport report{diagram, question, call.notation()};
    if (call.wants_sentences()) {
        reply.figure = report.figure();
        reply.sentences = report.sentences();
    }
    if (call.wants_json()) {
        report.append_json(reply.result);
    } else {
        reply.result = report.result();
    }
    return std::nullopt;
}

Failure moves(const Call& call, Reply& reply) {
    const Position& position = call.workspace.position();
    const auto square = call.arguments[arg::moves_from];
    const auto side = call.arguments[arg::mover];
    if (square && side) return fail(say::ask_side_or_man);
    if (auto failure = require_man(position.board(), square)) return failure;

    const SquareSet men = square ? SquareSet{*square} : position.board().men(side.value_or(position.turn()));
    const MoveList legal = moves_of(position, men);
    const bool with_outcomes = call.arguments.has(arg::outcomes);
    if (call.wants_sentences()) {
        reply.figure = figure_of_moves(position.board(), legal);
        // Where there are outcomes, they name every move.
        if (!with_outcomes || legal.empty()) reply.sentences = explain_moves(position, men, call.notation());
    }
    if (call.wants_json()) {
        JsonWriter json{reply.result};
        json.object([&] {
            json.key("side").text(name(position.board().color_on(men.first())));
            write_moves(json.key("moves"), legal, call.notation());
        });
    } else {
        append_move_list(reply.result, position, legal, call.notation());
    }
    return with_outcomes ? add_outcomes(call, men, reply) : std::nullopt;
}

Failure evasions(const Call& call, Reply& reply) {
    const Position& position = call.workspace.position();
    if (call.wants_sentences()) {
        reply.figure = evasions_figure(position);
        reply.sentences = explain_evasions(position, call.notation());
    }
    if (call.wants_json()) {
        append_evasions_json(reply.result, position, call.notation());
    } else {
        reply.result = evasions_result(position, call.notation());
    }
    return std::nullopt;
}

Failure summary(const Call& call, Reply& reply) {
    const Diagram& diagram = call.workspace.diagram();
    const Summary facts = summarise(diagram);
    if (call.wants_sentences()) {
        reply.figure = Figure{diagram.board};
        reply.sentences = explain(diagram, facts);
    }
    if (call.wants_json()) {
        append_json(reply.result, facts);
    } else {
        reply.result = to_result(facts);
    }
    return std::nullopt;
}

Failure eval(const Call& call, Reply& reply) {
    const Position& position = call.workspace.position();
    const Score score = static_score(position);
    if (call.wants_sentences()) {
        reply.sentences = {state_sentence(position.diagram())};
        if (has_legal_move(position)) {
            reply.sentences.push_back(say::static_evaluation(score_text(score, position.turn())));
            reply.sentences.emplace_back(say::evaluation_scale);
        }
        reply.figure = Figure{position.board()};
    }
    reply.result = call.wants_json()
                       ? fmt::format(R"({{"side":"{}","cp":{}}})", name(position.turn()), centipawns(score))
                       : fmt::format("cp {}", centipawns(score));
    return std::nullopt;
}

Failure fen(const Call& call, Reply& reply) {
    const Diagram& diagram = call.workspace.diagram();
    if (call.arguments.has(arg::explain)) reply.sentences = {state_sentence(diagram), say::fen_is(to_fen(diagram))};
    reply.result = call.wants_json() ? fmt::format(R"({{"fen":"{}"}})", to_fen(diagram)) : to_fen(diagram);
    return std::nullopt;
}

Failure board(const Call& call, Reply& reply) {
    show_board(call, reply);
    return std::nullopt;
}

Failure flip(const Call& call, Reply& reply) {
    call.workspace.view = opposite(call.workspace.view);
    show_board(call, reply);
    return std::nullopt;
}

void show_position(const Call& call, Reply& reply) {
    if (call.for_person) return show_board(call, reply);
    if (auto defect = call.workspace.require(Grade::playable)) reply.notes.push_back(*defect);
    reply.result = "fen " + to_fen(call.workspace.diagram());
}

}  // namespace korol::commands
