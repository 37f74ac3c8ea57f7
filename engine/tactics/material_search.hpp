#pragma once

#include <vector>

#include "engine/chess/position.hpp"

// A search that knows only the points of the men, and mate. It prunes nothing but captures, so within its few plies
// "by force" means just that.

namespace korol::tactics {

/// More than all the men are worth.
inline constexpr int mate_gain = 1000;

/// One search gives up after so many.
inline constexpr int usual_nodes = 200'000;

using Prices = ByRole<int>;
/// By these, a defender who can pay in pawns loses nothing.
inline constexpr Prices pieces_only = [] {
    Prices prices = points;
    prices[Role::pawn] = 0;
    return prices;
}();

inline int points_taken(const Position& position, Move move, const Prices& prices = points) {
    return position.is_capture(move) ? prices[position.board().role_on(move.victim_square())] : 0;
}
/// With what a promotion adds.
inline int points_won(const Position& position, Move move, const Prices& prices = points) {
    return points_taken(position, move, prices) +
           (move.is_promotion() ? prices[move.promoted()] - prices[Role::pawn] : 0);
}

struct Forced {
    /// In points, for the side to move. A mate is `mate_gain` less its plies.
    int gain = 0;
    std::vector<Move> line;
    /// On a board full of queens, the search gives up. The rest then means nothing.
    bool is_complete = true;

    [[nodiscard]] bool mates() const { return gain > mate_gain / 2; }
};

/// Every move is tried for so many plies, and after that the captures. An answer to a check is not counted.
Forced best_gain(const Position& position, int plies);
/// The same, for a line that starts with this move. If that gains less than a point, only so much is known.
Forced gain_by(const Position& position, Move first, int plies, int nodes = usual_nodes);
/// Whether that line is shown to gain so much, or to mate.
bool gains_by_force(const Position& position, Move first, int plies, int least, const Prices& prices = points);

}  // namespace korol::tactics
