// Fills the cache of endings.

#include <fmt/format.h>

#include "engine/endings/survey.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/notation/outline_reader.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"
#include "tools/tool/io/output.hpp"
#include "tools/tool/subcommands/subcommand.hpp"

namespace korol::tool {
namespace {

/// All are read first, so that a slip does not show only after minutes.
std::vector<Material> endings_named(const Invocation& call) {
    std::vector<Material> named;
    for (const Operand& operand : call.operands()) {
        if (same_word(operand.text, "all")) {
            std::ranges::copy(endings::all_endings(), std::back_inserter(named));
            continue;
        }
        const Result<MaterialRange> range = read_material_range(operand.text);
        if (!range) throw UsageError{range.error()};
        const Material& material = range->most;
        const bool has_kings = std::ranges::all_of(colors, [&](Color side) { return material[side][Role::king] == 1; });
        if (!has_kings || count_men(material) < 3 || count_men(material) > endings::most_men)
            throw UsageError{say::not_an_ending(echo(operand.text), endings::most_men)};
        named.push_back(material);
    }
    return named;
}

}  // namespace

void run_solve(const Invocation& call) {
    const std::vector<Material> named = endings_named(call);
    call.tables().open_cache();
    Output output{call};
    for (const Material& ending : named) {
        const auto [moves, diagram] = *solve_ending(ending, call.tables(), call.solving(), call.has(option::dtz));
        output.write(fmt::format("{} {} {}\n", name(ending), moves, diagram ? to_fen(*diagram) : "none"));
        output.commit();
        // Filling the cache is all that this command is for.
        if (call.warn_of_cache()) call.diagnostics.count_failure();
    }
}

void declare_solve(OptionList& options) {
    options.value(option::cpu, "TIER", "baseline, avx2 or avx512 (default: the best)")
        .flag(option::dtz, "also what the fifty-move rule needs, which otherwise waits until it does")
        .threads()
        .ending_cache();
}

}  // namespace korol::tool
