#include "protocol/session/searches.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/perft/perft.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/reports/king_report.hpp"
#include "protocol/reports/score_text.hpp"
#include "protocol/reports/summary_report.hpp"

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

struct BestMoveReport {
    const Position& position;
    /// It is empty if the game is over.
    std::vector<Move> line;
    Score score;
    Depth depth;
    bool was_stopped;

    void write_line(std::string& out, Notation notation) const {
        out += "bestmove " + move_text(position, line.empty() ? Move::none() : line[0], notation);
        if (line.size() > 1) out += " ponder " + move_text(position.after(line[0]), line[1], notation);
    }
    void write_members(JsonWriter& json, Notation notation) const {
        write_move(json.key("bestmove"), line.empty() ? Move::none() : line[0], notation);
        write_move(json.key("ponder"), line.size() < 2 ? Move::none() : line[1], notation);
        if (!line.empty()) write_score(json, score, depth);
        json.key("stopped").truth(was_stopped);
    }
    [[nodiscard]] Explanation explain(Style style) const {
        return {.sentences = {line.empty() ? state_sentence(position.diagram())
                                           : say::best_move({move_text(position, line[0], style.notation())})}};
    }
};

struct PerftReport {
    /// Sorted by move.
    std::vector<std::pair<std::string, std::uint64_t>> moves;
    /// Nothing if it was stopped.
    std::optional<std::uint64_t> total;

    void write_line(std::string& out, Notation /*notation*/) const {
        for (const auto& [move, leaves] : moves) out += fmt::format("{}: {}\n", move, leaves);
        if (total) out += fmt::format("\nNodes searched: {}", *total);
    }
    void write_members(JsonWriter& json, Notation /*notation*/) const {
        total ? json.key("nodes").number(*total) : json.key("nodes").null();
        json.key("moves").object([&] {
            for (const auto& [move, leaves] : moves) json.key(move).number(leaves);
        });
    }
};

}  // namespace

Answer run_go(Player& player, const Game& game, const Request& request, Frontend& frontend) {
    const StopSignal& signal = *request.signal;
    const Position& position = game.position();
    const Options& options = player.options();
    const SearchView view{request, position, notation_for(options.variant(), frontend.style().for_person),
                          options.show_wdl};
    Notes dropped;
    const SearchPlan plan = player.plan(position, request.go->limits_for(position, dropped));
    frontend.note(request, dropped);
    frontend.note(request, plan.notes);
    if (frontend.style().for_person && (plan.limits.infinite || signal.pondering()))
        frontend.note(request, {say::ctrl_c_stops});

    // xboard wipes whatever comes before the first few depths.
    constexpr Depth report_depth = 4;
    std::optional<std::uint64_t> nodes_shown;
    const auto show_iteration = [&](const SearchResult& progress) {
        frontend.progress(view, progress);
        nodes_shown = progress.nodes;
        if (options.report_king_moves && progress.lines.front().depth == report_depth)
            frontend.remark(request, king_move_report(view));
    };
    const auto show_solving = [&](const endings::Progress& progress) { frontend.solving(request, progress); };
    const auto show_move = [&](Move move, int number) { frontend.current_move(view, move, number); };
    const SearchResult found =
        player.searcher().search(game, plan.limits, plan.settings, signal, {show_iteration, show_solving, show_move});
    if (found.lacked_memory) frontend.note(request, {say::searched_without_ending});
    const auto& no_mate = plan.limits.root_moves.empty() ? say::no_mate_in : say::no_mate_by_those_moves;
    if (found.no_mate_in) frontend.note(request, {no_mate(*found.no_mate_in)});
    if (nodes_shown != found.nodes || found.no_mate_in) frontend.progress(view, found);

    signal.hold(plan.limits.infinite);
    if (options.report_king_moves) frontend.remark(request, king_move_report(view));
    const Line best = found.lines.empty() ? Line{} : found.lines.front();
    return Answer{BestMoveReport{position, best.moves, best.score, best.depth, signal.stopped()}};
}

Result<Answer> run_perft(const Player& player, const Position& position, const Request& request) {
    const Options& options = player.options();
    const int depth = *request.go->perft;
    if (depth == 0) return Answer{PerftReport{.total = 1}};
    // A fresh table for each count, so that its time means something.
    const auto table = options.perft_hash > 0 ? std::make_unique<PerftTable>(options.perft_hash) : nullptr;
    const auto counts =
        divide(position, depth, {player.tier(), options.threads, table.get()}, request.signal->stopped());
    if (!counts) return Answer{PerftReport{}};
    PerftReport report{.total = total_leaves(*counts)};
    if (report.total == too_many_leaves) return fail(say::count_too_large(depth, too_many_leaves), Cause::too_large);
    for (const auto [move, leaves] : *counts)
        report.moves.emplace_back(move_text(position, move, notation_for(options.variant())), leaves);
    std::ranges::sort(report.moves);
    return Answer{std::move(report)};
}

}  // namespace korol
