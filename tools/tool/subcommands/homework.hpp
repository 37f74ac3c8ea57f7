#pragma once

#include "protocol/teaching/exercise.hpp"
#include "tools/tool/call/diagnostics.hpp"

namespace korol::tool {

/// One player's share of a lesson.
struct Homework {
    std::string player;
    /// For the names of its files. It is harmless in any folder, and no other player's.
    std::string suffix;
    std::vector<Exercise> exercises{};
};

/// Each exercise goes to the player who was to move. Of each player's it keeps so many, the most instructive first.
std::vector<Homework> share_out(std::span<const Exercise> exercises, std::size_t most, Diagnostics& diagnostics);

}  // namespace korol::tool
