// The commands that look at a position.

#include <fmt/format.h>

#include "engine/chess/movegen.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/review/combination.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/language/phrases/reach.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/reports/attack_report.hpp"
#include "protocol/reports/evasion_report.hpp"
#include "protocol/reports/king_report.hpp"
#include "protocol/reports/move_report.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "protocol/reports/score_text.hpp"
#include "protocol/reports/summary_report.hpp"
#include "protocol/reports/tactic_report.hpp"
#include "protocol/reports/verdict_report.hpp"

namespace korol::commands {
namespace {

struct EvaluationReport {
    const Position& position;
    Score score;

    void write_line(std::string& out, Notation /*notation*/) const { out += fmt::format("cp {}", centipawns(score)); }
    void write_members(JsonWriter& json, Notation /*notation*/) const {
        json.key("side").text(name(position.turn()));
        json.key("cp").number(centipawns(score));
    }
    [[nodiscard]] Explanation explain(Style /*style*/) const {
        Messages lines{state_sentence(position.diagram())};
        if (has_legal_move(position))
            append(lines, {say::static_evaluation(score_text(score, position.turn())), say::evaluation_scale});
        return {Figure{position.diagram()}, lines};
    }
};

/// The network does not know when a game is over.
Score static_score(const Position& position) {
    if (!has_legal_move(position)) return position.in_check() ? -max_evaluation : draw_score;
    if (is_insufficient_material(position.board())) return draw_score;
    Evaluator evaluator;
    return eval_kernel(best_tier()).evaluate(position, evaluator);
}

Failure require_man(const Board& board, std::optional<Square> square) {
    if (square && !board.at(*square)) return fail(say::no_man_on(*square));
    return std::nullopt;
}

}  // namespace

Result<Answer> with_outcomes(const Call& call, SquareSet men, Answer report) {
    Position position = call.workspace.position();
    if (const Color side = position.board().color_on(men.first()); side != position.turn()) {
        if (position.in_check()) return fail(say::cannot_wait_in_check(position.turn(), side), Cause::not_now);
        position.play_null_move();
    }
    endings::Prober prober = call.prober();
    auto outcomes = judge_moves(position, legal_moves(position, men), prober);
    if (auto failure = trouble_of(prober)) return *failure;
    return Answer{MoveOutcomeReport{std::move(report), position, men, std::move(outcomes), std::move(prober)}};
}

Result<Answer> kingmoves(const Call& call) {
    const Position& position = call.workspace.position();
    const Color side = call.arguments[arg::mover].value_or(position.turn());
    if (!call.arguments.has(arg::outcomes)) return Answer{KingReport{position, side}};
    return with_outcomes(call, SquareSet{position.king(side)}, Answer{KingReport{position, side, true}});
}

Result<Answer> attacks(const Call& call) {
    const Diagram& diagram = call.workspace.diagram();
    const AttackQuestion question{call.arguments[arg::attacker], call.arguments[arg::attacks_from],
                                  call.arguments[arg::attacks_to]};
    if (int{question.side.has_value()} + int{question.from.has_value()} + int{question.to.has_value()} > 1)
        return fail(say::ask_side_man_or_square);
    if (auto failure = require_man(diagram.board, question.from)) return *failure;
    return Answer{AttackReport{diagram, question}};
}

Result<Answer> moves(const Call& call) {
    const Position& position = call.workspace.position();
    const auto square = call.arguments[arg::moves_from];
    const auto side = call.arguments[arg::mover];
    if (square && side) return fail(say::ask_side_or_man);
    if (auto failure = require_man(position.board(), square)) return *failure;

    const SquareSet men = square ? SquareSet{*square} : position.board().men(side.value_or(position.turn()));
    if (!call.arguments.has(arg::outcomes)) return Answer{MoveReport{position, men}};
    return with_outcomes(call, men, Answer{MoveReport{position, men, true}});
}

Result<Answer> evasions(const Call& call) { return Answer{EvasionReport{call.workspace.position()}}; }

Result<Answer> motifs(const Call& call) {
    const Game& game = call.workspace.game();
    if (const auto words = call.arguments[arg::line]) {
        const auto line = read_line(game.position(), *words, call.language.letters());
        if (!line) return line.error();
        return Answer{MotifReport{game.position(), *line, tactics::follow_up(game, *line), false}};
    }
    review::BestPlay best = review::find_best_play(game);
    return Answer{MotifReport{game.position(), std::move(best.line), std::move(best.point), true}};
}

Result<Answer> threats(const Call& call) { return Answer{ThreatReport{call.workspace.position()}}; }

Result<Answer> outcome(const Call& call) {
    endings::Prober prober = call.prober();
    const std::optional<Outcome> found = prober.probe(call.workspace.position());
    if (auto failure = trouble_of(prober)) return *failure;
    return Answer{OutcomeReport{call.workspace.position(), found, std::move(prober)}};
}

Result<Answer> summary(const Call& call) {
    return Answer{SummaryReport{call.workspace.diagram(), summarise(call.workspace.diagram())}};
}

Result<Answer> eval(const Call& call) {
    return Answer{EvaluationReport{call.workspace.position(), static_score(call.workspace.position())}};
}

Result<Answer> validate(const Call& call) {
    const std::uint64_t effort = call.arguments[arg::effort].value_or(default_effort);
    if (effort > max_effort) return fail(say::effort_out_of_range(max_effort));
    const Diagram& diagram = call.workspace.diagram();
    return Answer{VerdictReport{diagram, korol::validate(diagram, static_cast<int>(effort), call.go_on),
                                call.arguments.has(arg::proof)}};
}

}  // namespace korol::commands
