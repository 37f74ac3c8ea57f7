#pragma once

#include "protocol/teaching/topics.hpp"

namespace korol {

/// In the order of the course.
std::span<const Topic> all_topics();
std::vector<std::string_view> topic_names();
/// In any letter case, or by its number in the course.
Result<const Topic*> topic_named(std::string_view name);

// These are no steps of the course: only a review has the first's exercises, and only a file the second's.
const Topic& mistakes_topic();
const Topic& puzzles_topic();

/// The tables of five men that a topic needs. There are mostly none.
std::vector<endings::TableId> large_tables_for(const Topic& topic);

}  // namespace korol
