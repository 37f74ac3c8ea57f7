#pragma once

#include "engine/base/rng.hpp"
#include "engine/search/searcher.hpp"
#include "tools/trainer/sample.hpp"

namespace korol::trainer {

/// The quiet positions of one game of the searcher against itself. They do not depend on its earlier games. It ends
/// as soon as the referee knows its result.
std::vector<Sample> play_game(const Position& start, Searcher& searcher, std::uint64_t nodes_per_move,
                              endings::Tables& for_search, endings::Prober& referee, Rng& rng);

}  // namespace korol::trainer
