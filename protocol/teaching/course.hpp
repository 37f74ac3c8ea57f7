#pragma once

#include "protocol/teaching/topics.hpp"

namespace korol {

/// In the order of the course.
std::span<const Topic> all_topics();
std::vector<std::string_view> topic_names();
/// In any letter case, by its number in the course, or by its title in another alphabet.
Result<const Topic*> topic_named(std::string_view name);

/// Its place in the course, from 1.
inline std::size_t number_of(const Topic& topic) { return static_cast<std::size_t>(&topic - all_topics().data()) + 1; }

// These are no steps of the course: only a review has the first's exercises, and only a file the second's.
const Topic& mistakes_topic();
const Topic& puzzles_topic();

/// The tables of five men that a topic needs. There are mostly none.
std::vector<endings::TableId> large_tables_for(const Topic& topic);
inline bool has_five_men(const Topic* topic) { return !large_tables_for(*topic).empty(); }

}  // namespace korol
