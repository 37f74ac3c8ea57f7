#pragma once

#include <string_view>

#include "engine/base/rng.hpp"
#include "engine/chess/position.hpp"
#include "engine/endings/tables/tables.hpp"
#include "protocol/notation/fen.hpp"

namespace korol::test {

// These throw if the text is not what they expect.
Diagram diagram(std::string_view fen);
Position playable(std::string_view fen);
Square square(std::string_view name);
Move move(const Position& position, std::string_view text);

/// Any placement, with whatever rights and en passant square its men can back, Chess960 rights too.
Diagram scattered_diagram(Rng& rng);
Position scattered_position(Rng& rng);

/// Where so many random moves lead, or fewer if the game ends.
Position random_game(Rng& rng, int plies);

/// Without rights.
Position with_colors_swapped(const Position& position);

/// How many cases a property test tries: its usual number, times the variable KOROL_TEST_SCALE.
int cases(int usual);

/// All tests share these, so that each ending is solved once.
inline endings::Tables& tables() {
    static endings::Tables shared;
    return shared;
}

}  // namespace korol::test
