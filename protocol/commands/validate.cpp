// Whether a game can reach the position.

#include "protocol/commands/functions.hpp"
#include "protocol/language/phrases/reach.hpp"
#include "protocol/render/verdict_report.hpp"

namespace korol::commands {
namespace {

Result<Verdict> find_verdict(const Call& call) {
    const std::uint64_t effort = call.arguments[arg::effort].value_or(default_effort);
    if (effort > max_effort) return fail(say::effort_out_of_range(max_effort));
    return korol::validate(call.workspace.diagram(), static_cast<int>(effort), call.go_on);
}

std::string verdict_result(const Call& call, const Verdict& verdict) {
    const bool with_proof = call.arguments.has(arg::proof);
    return call.wants_json() ? to_json(call.workspace.diagram(), verdict, with_proof, call.notation())
                             : to_result(verdict, with_proof, call.notation());
}

}  // namespace

Failure validate(const Call& call, Reply& reply) {
    const auto verdict = find_verdict(call);
    if (!verdict) return verdict.error();
    if (call.wants_sentences()) {
        const Diagram& diagram = call.workspace.diagram();
        reply.figure = Figure{diagram.board};
        if (const auto* found = std::get_if<Impossibility>(&*verdict))
            reply.figure->mark(found->squares, Mark::subject);
        reply.sentences = explain(diagram, *verdict, call.arguments.has(arg::proof), call.notation());
    }
    reply.result = verdict_result(call, *verdict);
    return std::nullopt;
}

Result<Proof> proof_game(const Call& call) {
    const auto verdict = find_verdict(call);
    if (!verdict) return verdict.error();
    if (const auto* proof = std::get_if<Proof>(&*verdict)) return *proof;
    return fail(say::no_game_to_write(verdict_result(call, *verdict)));
}

}  // namespace korol::commands
