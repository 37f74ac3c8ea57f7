#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/chess/position.hpp"
#include "engine/search/limits.hpp"
#include "protocol/language/error.hpp"

namespace korol {

/// The words after `go`. They are read before the position that they apply to is known.
struct GoRequest {
    /// All but the clock and the root moves.
    Limits limits;
    ByColor<std::optional<Milliseconds>> remaining{};
    ByColor<Milliseconds> increment{};
    std::vector<std::string> search_moves;
    bool ponder = false;
    /// Set even if its number is bad, since a perft never ends in `bestmove`.
    std::optional<int> perft;

    Notes notes;
    Failure failure;

    static GoRequest read(std::string_view words);

    /// Drops the moves in `searchmoves` that are not legal, with a note.
    [[nodiscard]] Limits limits_for(const Position& position, Notes& dropped) const;
};

}  // namespace korol
