#pragma once

#include "protocol/session/frontend.hpp"
#include "protocol/session/player.hpp"

// The requests that run beside the others. Each shows its progress as it goes.

namespace korol {

/// It does not end before the request's signal allows.
Answer run_go(Player& player, const Game& game, const Request& request, Frontend& frontend);
Result<Answer> run_perft(const Player& player, const Position& position, const Request& request);
/// Searches a fixed set of positions to a fixed depth.
Answer run_bench(Tier tier, const Request& request, Frontend& frontend);

}  // namespace korol
