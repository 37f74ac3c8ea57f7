#pragma once

#include "engine/base/rng.hpp"
#include "engine/reach/prove/backward_state.hpp"

// The prover's sixth stage. With the other pieces at home, the pawns go straight back, and the knights bring back
// the men that are still missing, and then go home themselves. No check can arise, so it needs no search.

namespace korol {

/// False if the turn would come out wrong and no pawn can mend that.
bool can_play_final_moves(const BackwardState& state);

/// Requires `can_play_final_moves`.
bool play_final_moves(BackwardState& state, BackwardGame& game, Rng& rng);

}  // namespace korol
