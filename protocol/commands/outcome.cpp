// Who wins, and after which moves.

#include <fmt/format.h>

#include "engine/chess/movegen.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/render/king_report.hpp"
#include "protocol/render/outcome_report.hpp"

namespace korol::commands {

Failure trouble_of(const endings::Prober& prober) {
    if (prober.trouble() == endings::Prober::Trouble::none) return std::nullopt;
    return fail(prober.trouble() == endings::Prober::Trouble::stopped ? say::command_stopped
                                                                      : say::no_memory_for_ending);
}

Failure outcome(const Call& call, Reply& reply) {
    const Position& position = call.workspace.position();
    endings::Prober prober{call.solving};
    reply.result = to_result(prober.probe(position));
    if (!call.wants_sentences() && !call.wants_json()) return trouble_of(prober);

    const endings::Commentary commentary = comment_on(position, prober);
    if (call.wants_json()) reply.result = to_json(position, commentary, call.notation());
    if (call.wants_sentences()) {
        const KingMoves judged = judge_king_moves(position, position.turn());
        reply.figure = to_figure(position, judged);
        mark_outcomes(*reply.figure, comment_on(position, legal_moves(position, SquareSet{judged.king}), prober));
        reply.sentences = explain(position, commentary, call.notation());
    }
    return trouble_of(prober);
}

Failure add_outcomes(const Call& call, SquareSet men, Reply& reply) {
    Position position = call.workspace.position();
    if (const Color side = position.board().color_on(men.first()); side != position.turn()) {
        if (position.in_check()) return fail(say::cannot_wait_in_check(position.turn(), side));
        position.play_null_move();
    }
    const MoveList moves = legal_moves(position, men);
    endings::Prober prober{call.solving};
    if (!call.wants_json()) reply.result = to_result(position, judge_moves(position, moves, prober), call.notation());
    if (!call.wants_sentences() && !call.wants_json()) return trouble_of(prober);

    const auto commentaries = comment_on(position, moves, prober);
    if (call.wants_json()) {
        const std::string outcomes = to_json(position, commentaries, call.notation());
        reply.result.insert(reply.result.size() - 1, fmt::format(R"(,"outcomes":{})", outcomes));
    }
    if (call.wants_sentences()) {
        mark_outcomes(*reply.figure, commentaries);
        std::ranges::move(explain(position, comment_on(position, prober), commentaries, call.notation()),
                          std::back_inserter(reply.sentences));
    }
    return trouble_of(prober);
}

}  // namespace korol::commands
