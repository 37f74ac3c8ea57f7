#pragma once

#include <optional>

#include "engine/base/small_list.hpp"
#include "engine/reach/prove/backward_state.hpp"

namespace korol {

/// What one man is to take back, in order.
using Route = SmallList<RouteStep, 24>;

/// What a piece cannot get past as long as the pawns stay where they are.
SquareSet obstacles_for(const BackwardState& state, Square piece);

/// A cheapest way for a piece to its goal. Pawns block it; other pieces, and checks on the way, cost extra.
std::optional<Route> find_route(const BackwardState& state, Square piece);

/// Three moves that bring a piece back to its square, and so pass the turn to the other side.
std::optional<Route> find_triangle(const BackwardState& state, Square piece);

}  // namespace korol
