#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/base/rng.hpp"
#include "engine/chess/position.hpp"
#include "engine/reach/prove/patience.hpp"

namespace korol {

/// A game from the start position.
using Proof = std::vector<Move>;

/// Whether all moves are legal, and end in the target's placement, turn, castling rights and en passant captures.
bool is_proof_of(const Position& target, std::span<const Move> game);

/// One attempt to find a game, by playing backwards with fresh random choices. A game that it returns has been
/// replayed. Later attempts, by their number, search harder. Requires a target that passes `refute_quickly`.
std::optional<Proof> attempt_proof(const Position& target, int number, const Patience& patience, Rng& rng);

}  // namespace korol
