#pragma once

#include <cstdint>

#include "engine/chess/position.hpp"

namespace korol {

/// What the moves of a perft's last ply are, as the published tables count them.
struct PerftStats {
    std::uint64_t nodes = 0, captures = 0, en_passant = 0, castles = 0, promotions = 0, checks = 0;
    /// These three never overlap.
    std::uint64_t discovered_checks = 0, double_checks = 0, mates = 0;
};

/// Requires a depth of at least 1.
PerftStats perft_stats(const Position& position, int depth, int threads);

}  // namespace korol
