#pragma once

#include "engine/search/casual_player.hpp"

namespace korol {

enum class Resigning : std::uint8_t { when_lost, never };

/// A game from the start position, of the player against itself.
std::vector<Move> play_casual_game(CasualPlayer& player, Resigning resigning, Rng& rng);

}  // namespace korol
