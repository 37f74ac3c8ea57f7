#pragma once

#include "engine/tactics/point.hpp"

namespace korol::tactics {

/// What the waiting side would do if it could move. Its lines start from the position with the turn passed.
struct Threats {
    /// In one move.
    std::vector<Point> mates;
    /// In two.
    std::vector<Point> slow_mates;
    /// Each first move that wins material by force, the greatest gain first. A move that only puts off a capture that
    /// could be made at once is not listed beside it.
    std::vector<Point> gains;

    [[nodiscard]] bool empty() const { return mates.empty() && slow_mates.empty() && gains.empty(); }
};

/// In check there are none, since that is no longer a threat. Nor are there any once the game is over.
Threats find_threats(Position position);

}  // namespace korol::tactics
