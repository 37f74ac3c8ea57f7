#pragma once

#include "protocol/teaching/composer.hpp"

// The exercises of several topics, one topic after another.

namespace korol {

/// Of so many exercises, the part for the topic with this place in the list.
std::size_t share_of(std::size_t count, const Topics& topics, std::size_t place);
/// The easiest first.
void append_by_men(std::vector<Exercise>& lesson, std::vector<Exercise> more);

/// Is told how many have been made. False breaks it off.
using LessonWatch = std::function<bool(std::size_t made)>;

/// A topic may fall short of its share, if the query leaves it too few positions. Nothing if it is broken off or gives
/// up, or if the prober has trouble.
std::optional<std::vector<Exercise>> compose_lesson(const Topics& topics, const Query& query, std::uint64_t seed,
                                                    std::size_t count, endings::Prober& prober,
                                                    const LessonWatch& watch);

/// It tells whether a seed still gives the exercises that it once gave. Links hold it, so its form must stay.
std::uint32_t fingerprint_of(std::span<const Exercise> lesson);

}  // namespace korol
