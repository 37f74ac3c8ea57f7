// Random positions that a game can reach.

#include <fmt/format.h>

#include "engine/generate/random_position.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/commands/query.hpp"
#include "protocol/language/phrases/reach.hpp"
#include "protocol/render/verdict_report.hpp"

namespace korol::commands {

Result<RandomPosition> draw_random(const Arguments& arguments, std::uint64_t seed, std::uint64_t index,
                                   const endings::Watch& solving, const Checkpoint& go_on) {
    if (arguments.has(arg::proof) && arguments.has(arg::quick)) return fail(say::quick_and_proof);
    const auto query = read_query(arguments);
    if (!query) return query.error();
    endings::Prober prober{solving};
    const RandomRequest request{*query, arguments.has(arg::promoted), arguments.has(arg::quick),
                                arguments.has(arg::natural)};
    auto drawn = draw_position(request, seed, index, prober, go_on);
    if (auto failure = trouble_of(prober)) return *failure;
    if (!drawn) return fail(say::gave_up(seed));
    if (!arguments.has(arg::proof)) drawn->proof.reset();
    return std::move(*drawn);
}

Failure random(const Call& call, Reply& reply) {
    const std::uint64_t seed = call.arguments.has(arg::seed) ? *call.arguments[arg::seed] : fresh_seed();
    const auto drawn = draw_random(call.arguments, seed, 0, call.solving, call.go_on);
    if (!drawn) return drawn.error();

    call.workspace.set(drawn->diagram);
    const std::string proof = drawn->proof ? proof_text(*drawn->proof, call.notation()) : "";
    if (call.for_person) {
        show_position(call, reply);
        reply.sentences.push_back(say::seed_to_repeat(seed));
        if (drawn->proof) reply.sentences.push_back(say::game_that_reaches_it({proof}));
    }
    reply.result =
        fmt::format("seed {} fen {}{}{}", seed, to_fen(drawn->diagram), drawn->proof ? " proof " : "", proof);
    return std::nullopt;
}

}  // namespace korol::commands
