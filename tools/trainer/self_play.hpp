#pragma once

#include "engine/base/rng.hpp"
#include "engine/search/searcher.hpp"
#include "tools/trainer/sample.hpp"

namespace korol::trainer {

/// The quiet positions of one game of the searcher against itself. They do not depend on its earlier games.
std::vector<Sample> play_game(Searcher& searcher, endings::Tables& tables, std::uint64_t nodes_per_move, Rng rng);

}  // namespace korol::trainer
