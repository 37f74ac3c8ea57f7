#pragma once

#include "engine/search/searcher.hpp"
#include "engine/tactics/point.hpp"

// What the side to move can win, by a search that starts afresh and so always answers alike.

namespace korol::review {

struct BestPlay {
    /// It is empty if the game is over.
    std::vector<Move> line;
    /// The mate or the material that the line soon wins.
    std::optional<tactics::Point> point;
    /// Any other move would be a mistake.
    bool is_clear = false;
    std::uint64_t nodes = 0;
};

BestPlay find_best_play(const Game& game);

/// The same, but it gives up at once where a glance finds nothing to win. Most positions are like that.
BestPlay find_combination(const Position& position);

}  // namespace korol::review
