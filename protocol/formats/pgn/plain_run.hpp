#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/chess/diagram.hpp"
#include "engine/chess/move.hpp"

namespace korol {

/// What `take_plain_run` has met, besides the moves.
struct PlainRun {
    int plies = 0;
    std::optional<int> last_number;
    bool has_comment = false;
};

/// A shortcut for what most of a file is: moves as the standard spells them, each after one blank, and perhaps with its
/// number and a comment. It plays them on a playable diagram, and stops before the first that is anything else, or is
/// not legal. The numbers must be `numbering_offset` above the diagram's.
PlainRun take_plain_run(std::string_view& text, int numbering_offset, Diagram& diagram, std::vector<Move>& moves);

}  // namespace korol
