#include "engine/search/root_moves.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "engine/search/tablebase.hpp"

namespace korol {
namespace {

void apply_verdict(RootMove& root_move, const tablebase::MoveVerdict& verdict, const Position& position) {
    using tablebase::Outcome;
    const int outcome = static_cast<int>(verdict.outcome);
    const bool decisive = verdict.outcome == Outcome::win || verdict.outcome == Outcome::loss;
    root_move.known_score = decisive ? outcome / 2 * (tablebase_win - std::min(verdict.distance, max_ply)) : draw_score;
    root_move.rank = 10000 * outcome;

    // The search may choose among the wins, which looks natural, until it has dithered for too long.
    constexpr int patience = 6;
    if (verdict.outcome == Outcome::win && position.clock() >= patience) root_move.rank -= verdict.distance;
    if (verdict.outcome == Outcome::loss) root_move.rank += verdict.distance;
}

}  // namespace

std::vector<RootMove> list_root_moves(const Position& position, const Limits& limits, bool use_tablebases) {
    const auto verdicts = use_tablebases ? tablebase::judge_moves(position) : std::vector<tablebase::MoveVerdict>{};
    std::vector<RootMove> root_moves;
    for (const Move move : legal_moves(position)) {
        if (!limits.root_moves.empty() && std::ranges::count(limits.root_moves, move) == 0) continue;
        RootMove& root_move = root_moves.emplace_back();
        root_move.line.moves = {move};
        const auto verdict = std::ranges::find(verdicts, move, &tablebase::MoveVerdict::move);
        if (verdict != verdicts.end()) apply_verdict(root_move, *verdict, position);
    }
    std::ranges::stable_sort(root_moves, std::greater{}, &RootMove::rank);
    return root_moves;
}

Line presented(const RootMove& root_move, Game game) {
    Line line = root_move.line;
    if (root_move.known_score && !is_mate(line.score)) line.score = *root_move.known_score;

    const bool already_drawn = game.is_drawn_by_rule();
    std::size_t length = 0;
    do {
        game.play(line.moves[length++]);
    } while (length < line.moves.size() && !already_drawn && !game.is_drawn_by_rule());

    if (length < line.moves.size() && is_mate(line.score)) line.score = draw_score;
    line.moves.resize(length);
    return line;
}

}  // namespace korol
