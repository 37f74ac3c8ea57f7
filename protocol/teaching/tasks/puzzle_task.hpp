#pragma once

#include "engine/puzzles/puzzle.hpp"
#include "protocol/teaching/tasks/task.hpp"

namespace korol {

/// The field that holds a puzzle's moves.
inline constexpr std::string_view solution_key = "solution";

/// Korol's own need no checking.
enum class Author : std::uint8_t { korol, other };

/// The first step of a puzzle. Its question names the theme, if it shows that.
std::shared_ptr<const Task> task_of(puzzles::Puzzle puzzle, std::optional<puzzles::Theme> theme, Author author);

}  // namespace korol
