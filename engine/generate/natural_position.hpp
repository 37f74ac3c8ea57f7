#pragma once

#include "engine/generate/random_position.hpp"
#include "engine/query/matcher.hpp"

namespace korol {

/// Plays a few casual games, and draws evenly from the matches of the first that has any. The game is the proof.
/// Nothing if the request is too rare for that. `matcher` is that of the request's query.
std::optional<RandomPosition> find_in_games(const RandomRequest& request, CountRange men, Matcher& matcher, Rng& rng,
                                            const Checkpoint& go_on);

}  // namespace korol
