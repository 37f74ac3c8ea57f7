// Counts moves, checks perft suites, and debugs other engines.

#include <fmt/format.h>

#include "engine/analysis/perft_stats.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/system/stream_sink.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"
#include "tools/tool/engines/perft_debugger.hpp"
#include "tools/tool/io/inputs.hpp"

namespace korol::tool {
namespace {

constexpr int default_depth = 4;

/// By depth.
using Counts = std::map<int, std::uint64_t>;

/// The record's `D<n>` operations.
Result<Counts> expected_counts(const Record& record) {
    Counts counts;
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

Failure compare(const Counts& expected, int depth, std::uint64_t leaves) {
    if (!expected.contains(depth) || expected.at(depth) == leaves) return std::nullopt;
    return fail(say::wrong_count(depth, expected.at(depth), leaves));
}

std::string stats_line(const PerftStats& stats) {
    return fmt::format(
        "nodes {} captures {} en-passant {} castles {} promotions {} checks {} discovered {} double {} mates {}",
        stats.nodes, stats.captures, stats.en_passant, stats.castles, stats.promotions, stats.checks,
        stats.discovered_checks, stats.double_checks, stats.mates);
}

class PerftRun {
public:
    explicit PerftRun(const Invocation& call)
        : depth_(call.number(option::depth, 1, max_perft_depth)), wants_stats_(call.has(option::stats)) {
        call.require_with(option::dialect, option::engine);
        call.forbid_with(option::stats, option::engine);
        if (const auto megabytes = call.number(option::hash, 0, 65536); megabytes > 0U)
            table_ = std::make_unique<PerftTable>(*megabytes);
        settings_ = {call.tier(), call.threads(), table_.get()};
        if (call.has(option::engine)) {
            theirs_.emplace(*call.text(option::engine), call.choice(option::dialect, dialect_names, Dialect::uci),
                            std::chrono::seconds{call.number(option::timeout, 1, 1'000'000).value_or(10)});
        }
    }

    /// The line to print.
    Result<std::string> check(const Record& record) {
        const auto position = Position::from(record.diagram);
        if (!position) return fail(say::not_playable(why_unplayable(record.diagram)));
        const auto expected = expected_counts(record);
        if (!expected) return expected.error();

        const int depth = depth_.value_or(default_depth);
        if (wants_stats_) {
            const PerftStats stats = perft_stats(*position, depth, settings_.threads);
            if (auto failure = compare(*expected, depth, stats.nodes)) return *failure;
            return stats_line(stats);
        }
        if (theirs_) {
            if (auto report = PerftDebugger{*theirs_, settings_}.debug(*position, depth)) return *report;
            return "ok " + to_fen(record.diagram);
        }
        if (expected->empty()) return suite_line(*position, depth, *expected);
        return suite_line(*position, std::min(depth_.value_or(max_perft_depth), expected->rbegin()->first), *expected);
    }

private:
    [[nodiscard]] Result<std::string> suite_line(const Position& position, int depth, const Counts& expected) const {
        std::string line = to_fen(position.diagram());
        for (int plies = 1; plies <= depth; ++plies) {
            const std::uint64_t leaves = total_leaves(*divide(position, plies, settings_, std::atomic{false}));
            if (leaves == too_many_leaves) return fail(say::count_too_large(plies, too_many_leaves));
            if (auto failure = compare(expected, plies, leaves)) return *failure;
            line += fmt::format(" ;D{} {}", plies, leaves);
        }
        return line;
    }

    std::optional<int> depth_;
    bool wants_stats_;
    std::unique_ptr<PerftTable> table_;
    PerftSettings settings_;
    std::optional<ForeignCounter> theirs_;
};

}  // namespace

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

void declare_perft(OptionList& options) {
    options.value(option::depth, "N", "how deep (default: a suite's deepest, or 4); a suite is never exceeded")
        .flag(option::stats, "count the last ply's captures, checks, mates and so on")
        .value(option::engine, "CMD", "find where this program's perft goes wrong; no shell is used")
        .value(option::dialect, "uci|perftree|total", "it takes go perft (default), or DEPTH FEN [MOVES], or DEPTH FEN")
        .value(option::timeout, "SECONDS", "how long that program may take over one answer (default: 10)")
        .value(option::hash, "MB", "count with a hash table of this size")
        .value(option::cpu, "TIER", "baseline, avx2 or avx512 (default: the best)")
        .threads()
        .reading();
}

}  // namespace korol::tool
