// Counts moves, checks perft suites, and debugs other engines.

#include <fmt/format.h>

#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"
#include "tools/tool/inputs.hpp"
#include "tools/tool/perft_debugger.hpp"

namespace korol::tool {
namespace {

constexpr int default_depth = 4;

/// The record's `D<n>` operations.
Result<std::map<int, std::uint64_t>> expected_counts(const Record& record) {
    std::map<int, std::uint64_t> counts;
    for (const Field& field : record.fields) {
        const auto depth =
            to_lower(field.key).starts_with('d') ? to_number<int>(std::string_view{field.key}.substr(1)) : std::nullopt;
        if (!depth || *depth < 1) continue;
        const auto leaves = to_number<std::uint64_t>(trim(field.value));
        if (!leaves || *depth > max_perft_depth) return fail(say::not_a_depth_and_count(field.key, echo(field.value)));
        counts[*depth] = *leaves;
    }
    return counts;
}

class PerftRun {
public:
    explicit PerftRun(const Invocation& call) : depth_(call.number("depth", 1, max_perft_depth)) {
        const Result<Tier> tier = call.has("cpu") ? choose_tier(*call.text("cpu")) : best_tier();
        if (!tier) throw UsageError{tier.error()};
        count_ = [tier = *tier, threads = call.threads()](const Position& position, int depth) {
            return *divide(position, depth, tier, threads, std::atomic<bool>{false});
        };
        if (call.has("engine"))
            engine_.emplace(*call.text("engine"),
                            std::chrono::seconds{call.number("timeout", 1, 1'000'000).value_or(10)});
    }

    /// The line to print: the FEN and its counts, as a suite has them.
    Result<std::string> check(const Record& record) {
        const auto position = Position::from(record.diagram);
        if (!position) return fail(say::not_playable(why_unplayable(record.diagram)));
        const auto expected = expected_counts(record);
        if (!expected) return expected.error();

        const int deepest_known = expected->empty() ? default_depth : expected->rbegin()->first;
        int depth = depth_ ? static_cast<int>(*depth_) : deepest_known;
        if (!expected->empty()) depth = std::min(depth, deepest_known);

        std::string line = to_fen(record.diagram);
        if (engine_) {
            if (auto difference =
                    find_difference(*engine_, *position, depth_ ? static_cast<int>(*depth_) : default_depth, count_))
                return *difference;
            return "ok " + line;
        }
        for (int plies = 1; plies <= depth; ++plies) {
            const std::uint64_t leaves = total_leaves(count_(*position, plies));
            if (expected->contains(plies) && expected->at(plies) != leaves) {
                return fail(say::wrong_count(plies, expected->at(plies), leaves));
            }
            line += fmt::format(" ;D{} {}", plies, leaves);
        }
        return line;
    }

private:
    std::optional<std::uint64_t> depth_;
    Counter count_;
    std::optional<ForeignEngine> engine_;
};

void run_perft(const Invocation& call) {
    PerftRun run{call};
    Inputs inputs{call};
    StandardOutput output;
    for (Entry entry; inputs.next_entry(entry);) {
        if (entry.kind == Entry::Kind::position) {
            const auto line = run.check(entry.record);
            if (line) output.write(*line + '\n');
            if (!line) entry.refuse(entry.line, line.error());
        }
        if (entry.is_refused()) output.write(fmt::format("ERROR {}\n", call.language().words(entry.cause)));
        output.commit();
        // The output has the whole report, so the message needs only the finding.
        if (entry.is_refused()) entry.cause = finding_of(entry.cause);
        call.diagnostics.report(inputs.file(), entry);
    }
}

}  // namespace

Subcommand perft_subcommand() {
    const auto declare = [](OptionList& options) {
        options.value("depth", "N", "how deep (default: a suite's deepest, or 4); a suite is never exceeded")
            .value("engine", "CMD", "find where this program's go perft goes wrong; no shell is used")
            .value("timeout", "SECONDS", "how long that program may take over one answer (default: 10)")
            .value("cpu", "TIER", "baseline, avx2 or avx512 (default: the best)")
            .threads()
            .reading();
    };
    return {"perft", "IN...",  "count moves, check a suite, or debug another engine", "perft lesson.kpos --depth 3",
            declare, run_perft};
}

}  // namespace korol::tool
