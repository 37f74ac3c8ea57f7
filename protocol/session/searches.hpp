#pragma once

#include "protocol/session/frontend.hpp"
#include "protocol/session/go_request.hpp"
#include "protocol/session/player.hpp"

// The requests that run beside the others. Each starts a search, and shows its progress and its result.

namespace korol {

/// Ends with the best move, and not before the signal allows.
void run_go(Player& player, const Game& game, const GoRequest& request, const StopSignal& signal,
            const Frontend& frontend);
void run_perft(const Player& player, const Position& position, int depth, const StopSignal& signal,
               const Frontend& frontend);
void run_bench(Tier tier, const StopSignal& signal, const Frontend& frontend);

}  // namespace korol
