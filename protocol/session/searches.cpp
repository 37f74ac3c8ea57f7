#include "protocol/session/searches.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/cpu/perft.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/render/king_report.hpp"
#include "protocol/session/bench.hpp"

namespace korol {
namespace {

Messages king_move_report(const SearchView& view) {
    const Position& position = view.position;
    Messages lines = explain(position, judge_king_moves(position, position.turn()), view.notation);
    for (const Color side : colors) {
        lines.push_back(say::side_attacks_squares(side, position.board().attacked_by(side)));
    }
    return lines;
}

}  // namespace

void run_go(Player& player, const Game& game, const GoRequest& request, const StopSignal& signal,
            const Frontend& frontend) {
    const Position& position = game.position();
    const Options& options = player.options();
    const SearchView view{position, notation_for(options.variant(), frontend.is_for_person()), options.show_wdl};
    Notes dropped;
    const SearchPlan plan = player.plan(position, request.limits_for(position, dropped));
    frontend.note(dropped);
    frontend.note(plan.notes);
    if (frontend.is_for_person() && (plan.limits.infinite || signal.pondering())) frontend.note({say::ctrl_c_stops});

    // xboard wipes whatever comes before the first few depths.
    constexpr Depth report_depth = 4;
    std::optional<std::uint64_t> nodes_shown;
    const auto show_iteration = [&](const SearchResult& progress) {
        frontend.progress(view, progress);
        nodes_shown = progress.nodes;
        if (options.report_king_moves && progress.lines.front().depth == report_depth)
            frontend.remark(king_move_report(view));
    };
    const auto show_solving = [&](const endings::Progress& progress) { frontend.solving(progress); };
    const auto show_move = [&](Move move, int number) { frontend.current_move(view, move, number); };
    const SearchResult found = player.search(game, plan, signal, {show_iteration, show_solving, show_move});
    if (found.lacked_memory) frontend.note({say::searched_without_ending});
    const auto& no_mate = plan.limits.root_moves.empty() ? say::no_mate_in : say::no_mate_by_those_moves;
    if (found.no_mate_in) frontend.note({no_mate(*found.no_mate_in)});
    if (nodes_shown != found.nodes || found.no_mate_in) frontend.progress(view, found);

    signal.hold(plan.limits.infinite);
    if (options.report_king_moves) frontend.remark(king_move_report(view));
    frontend.best_move(view, found.lines.empty() ? std::span<const Move>{} : found.lines.front().moves);
}

void run_perft(const Player& player, const Position& position, int depth, const StopSignal& signal,
               const Frontend& frontend) {
    const Options& options = player.options();
    // A fresh table for each count, so that its time means something.
    const auto table = options.perft_hash > 0 ? std::make_unique<PerftTable>(options.perft_hash) : nullptr;
    const PerftSettings settings{player.tier(), options.threads, table.get()};
    const auto counts = depth == 0 ? std::vector<MoveCount>{} : divide(position, depth, settings, signal.stopped());
    if (!counts) return;
    if (total_leaves(*counts) == too_many_leaves) throw ThrownError{say::count_too_large(depth, too_many_leaves)};
    std::vector<std::string> lines;
    for (const auto [move, leaves] : *counts)
        lines.push_back(fmt::format("{}: {}", move_text(position, move, notation_for(options.variant())), leaves));
    std::ranges::sort(lines);
    lines.emplace_back();
    lines.push_back(fmt::format("Nodes searched: {}", depth == 0 ? 1 : total_leaves(*counts)));
    frontend.print(lines);
}

void run_bench(Tier tier, const StopSignal& signal, const Frontend& frontend) {
    const auto total = bench(tier, signal, [&](std::string_view fen, const SearchResult& found) {
        frontend.remark({say::bench_position(fen, found.nodes)});
    });
    if (!total) return frontend.note({say::bench_stopped});
    const double speed = static_cast<double>(total->nodes) / total->elapsed.count();
    frontend.print({fmt::format("{} nodes {:.0f} nps", total->nodes, speed)});
}

}  // namespace korol
