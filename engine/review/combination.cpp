#include "engine/review/combination.hpp"

#include "engine/review/assessor.hpp"

namespace korol::review {
namespace {

BestPlay search_for_point(const Game& game, std::uint64_t nodes, int lines, Searcher& searcher) {
    const SearchResult found = searcher.search(game, {.nodes = nodes}, {.lines = lines});
    if (found.lines.empty()) return {};
    const Line& first = found.lines.front();
    Estimate best{on_lichess_scale(first.score), first.moves};
    BestPlay play{.nodes = found.nodes};
    const Board& board = game.position().board();
    const bool mates = is_mate(best.score) && best.score > 0;
    if (mates || lines > 1) complete_line(game, best, own_engine(searcher));
    if (mates) play.point = tactics::point_of(game, best.line, board);
    if (!play.point || !play.point->mates()) play.point = tactics::find_gain(game, best.line, board);
    play.line = std::move(best.line);

    if (found.lines.size() < 2) return play;
    const Score second = on_lichess_scale(found.lines[1].score);
    // Of two mates, a quicker one is clearly the better.
    play.is_clear = mates ? second < best.score : grade_of(best.score, second) >= Grade::mistake;
    return play;
}

}  // namespace

BestPlay find_best_play(const Game& game) {
    Searcher searcher{4};
    return search_for_point(game, 200'000, 2, searcher);
}

BestPlay find_combination(const Position& position) {
    Searcher searcher{1};
    const Game game{position};
    BestPlay glance = search_for_point(game, 3000, 1, searcher);
    return glance.point && !glance.point->tactics.empty() ? search_for_point(game, 60'000, 2, searcher) : glance;
}

}  // namespace korol::review
