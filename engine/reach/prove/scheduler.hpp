#pragma once

#include "engine/reach/prove/pawn_plan.hpp"
#include "engine/reach/prove/route_search.hpp"

// The prover's fifth stage: it routes one man at a time, until the pawns' plan is done and all pieces but the
// knights are at home.

namespace korol {

bool bring_pieces_home(BackwardState& state, BackwardGame& game, const PawnPlan& plan, RouteSearch& route_search,
                       Rng& rng);

}  // namespace korol
