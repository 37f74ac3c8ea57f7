#pragma once

#include "engine/reach/prove/pawn_plan.hpp"
#include "engine/reach/prove/route_search.hpp"

// The prover's fifth stage: errands, one at a time, until the pawns' plan is done and all pieces but the knights
// are at home.

namespace korol {

bool bring_pieces_home(Scene& scene, BackwardGame& game, const PawnPlan& plan, ErrandRunner& runner, Rng& rng);

}  // namespace korol
