// Random positions that a game can reach.

#include <fmt/format.h>

#include "engine/generate/random_position.hpp"
#include "protocol/commands/functions.hpp"
#include "protocol/commands/position_report.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/reach.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "protocol/reports/verdict_report.hpp"

namespace korol::commands {
namespace {

struct RandomReport : PositionReport {
    std::uint64_t seed;
    std::optional<Proof> proof;

    void write_line(std::string& out, Notation notation) const {
        out += fmt::format("seed {} fen {}", seed, to_fen(workspace.diagram()));
        if (proof) out += " proof " + proof_text(*proof, notation);
    }
    void write_members(JsonWriter& json, Notation notation) const {
        json.key("seed").number(seed);
        PositionReport::write_members(json, notation);
        if (proof) write_sequence(json.key("proof"), *proof, notation);
    }
    [[nodiscard]] Explanation explain(Style style) const {
        Explanation shown = PositionReport::explain(style);
        shown.sentences.push_back(say::seed_to_repeat(seed));
        if (proof) shown.sentences.push_back(say::game_that_reaches_it({proof_text(*proof, style.notation())}));
        return shown;
    }
};

}  // namespace

Result<RandomPosition> draw_random(const Arguments& arguments, std::uint64_t seed, std::uint64_t index,
                                   endings::Prober prober, const Checkpoint& go_on) {
    if (arguments.has(arg::proof) && arguments.has(arg::quick)) return fail(say::quick_and_proof);
    const auto query = read_query(arguments, prober.tables());
    if (!query) return query.error();
    const RandomRequest request{*query, arguments.has(arg::promoted), arguments.has(arg::quick),
                                arguments.has(arg::natural)};
    auto drawn = draw_position(request, seed, index, prober, go_on);
    if (auto failure = trouble_of(prober)) return *failure;
    if (!drawn) return fail(say::gave_up(seed), Cause::not_found);
    if (!arguments.has(arg::proof)) drawn->proof.reset();
    return std::move(*drawn);
}

Result<Answer> random(const Call& call) {
    const std::uint64_t seed = call.arguments.has(arg::seed) ? *call.arguments[arg::seed] : fresh_seed();
    const auto drawn = draw_random(call.arguments, seed, 0, call.prober(), call.go_on);
    if (!drawn) return drawn.error();

    call.workspace.set(drawn->diagram);
    return Answer{RandomReport{{call.workspace}, seed, drawn->proof}};
}

}  // namespace korol::commands
