#include "protocol/session/player.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "engine/cpu/perft.hpp"
#include "protocol/commands/program.hpp"
#include "protocol/formats/syzygy.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/render/king_report.hpp"

namespace korol {
namespace {

std::vector<std::string> king_move_report(const SearchView& view) {
    const Position& position = view.position;
    std::vector<std::string> lines = explain(position, judge_king_moves(position, position.turn()), view.notation);
    for (const Color side : colors) {
        lines.push_back(
            fmt::format("{} attacks {}.", proper_name(side), square_list(position.board().attacked_by(side))));
    }
    return lines;
}

}  // namespace

Player::Player(Tier tier) : tier_(tier), rng_(fresh_seed()) {}

Failure Player::set_option(std::string_view words, Notes& notes) {
    Options changed = options_;
    const auto name = korol::set_option(changed, words);
    if (!name) return name.error();

    if (changed.hash != options_.hash && !searcher_.resize_hash(changed.hash)) {
        return fail("there is not enough memory for a Hash of {} MB, so it stays at {}", changed.hash, options_.hash);
    }
    // A handicapped search fills the hash table with its mistakes.
    if (changed.skill_level != options_.skill_level) searcher_.clear();
    if (*name == "BookFile") book_.use_file(changed.book_file, notes);
    if (*name == "SyzygyPath") open_tablebases(changed.syzygy_path, notes);
    options_ = std::move(changed);
    return std::nullopt;
}

void Player::search(const Game& game, const GoRequest& request, const StopSignal& signal, const Frontend& frontend) {
    const Position& position = game.position();
    const SearchView view{position, notation_for(options_.variant(), frontend.is_for_person()), options_.show_wdl};

    Limits limits = request.limits_for(position);
    limits.overhead = Milliseconds{options_.move_overhead};
    SearchSettings settings{tier_, options_.threads, options_.multi_pv, Skill{options_.skill_level, rng_.next()}};
    if (options_.king_moves_only) restrict_to_king(position, limits, settings, frontend);
    if (options_.own_book) consult_book(position, limits, frontend);
    if (!settings.skill.is_full()) searcher_.clear();

    // xboard wipes whatever comes before the first few depths.
    constexpr Depth report_depth = 4;
    std::optional<std::uint64_t> nodes_shown;
    const SearchResult found = searcher_.search(game, limits, settings, signal, [&](const SearchResult& progress) {
        frontend.progress(view, progress);
        nodes_shown = progress.nodes;
        if (options_.report_king_moves && progress.lines.front().depth == report_depth)
            frontend.remark(king_move_report(view));
    });
    if (nodes_shown != found.nodes) frontend.progress(view, found);

    signal.hold(limits.infinite);
    if (options_.report_king_moves) frontend.remark(king_move_report(view));
    frontend.best_move(view, found.lines.empty() ? std::span<const Move>{} : found.lines.front().moves);
}

void Player::restrict_to_king(const Position& position, Limits& limits, SearchSettings& settings,
                              const Frontend& frontend) const {
    std::vector<Move> king_moves;
    for (const Move move : legal_moves(position, SquareSet{position.king(position.turn())})) {
        if (limits.root_moves.empty() || std::ranges::count(limits.root_moves, move) != 0) king_moves.push_back(move);
    }
    if (king_moves.empty()) return frontend.note({"the king has no move to search, so the other moves are searched"});
    settings.lines = static_cast<int>(king_moves.size());
    limits.root_moves = std::move(king_moves);
}

void Player::consult_book(const Position& position, Limits& limits, const Frontend& frontend) {
    const bool analysing = limits.infinite || limits.mate || !limits.root_moves.empty() || options_.multi_pv > 1;
    const Move move = analysing ? Move::none() : book_.pick(position, rng_);
    if (!move) return;
    // A glance at the move gives the GUI a score, and a move to ponder on.
    constexpr Depth glance = 6;
    limits.root_moves = {move};
    limits.depth = std::min(limits.depth.value_or(glance), glance);
    frontend.note({"book move"});
}

void Player::perft(const Position& position, int depth, const StopSignal& signal, const Frontend& frontend) const {
    const auto counts =
        depth == 0 ? std::vector<MoveCount>{} : divide(position, depth, tier_, options_.threads, signal.stopped());
    if (!counts) return;
    std::vector<std::string> lines;
    for (const auto [move, leaves] : *counts) {
        lines.push_back(fmt::format("{}: {}", move_text(position, move, notation_for(options_.variant())), leaves));
    }
    std::ranges::sort(lines);
    lines.emplace_back();
    lines.push_back(fmt::format("Nodes searched: {}", depth == 0 ? 1 : total_leaves(*counts)));
    frontend.print(lines);
}

}  // namespace korol
