#pragma once

#include "protocol/formats/record.hpp"

// A puzzle's solution, as a file gives it.

namespace korol {

/// In plies.
inline constexpr std::size_t longest_solution = 40;

bool has_solution(std::span<const Field> fields);
/// Legal moves, in SAN or coordinates, with or without their numbers. Requires that the fields have one.
Result<std::vector<Move>> read_solution(const Position& position, std::span<const Field> fields);

}  // namespace korol
