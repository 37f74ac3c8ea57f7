#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/chess/diagram.hpp"
#include "engine/chess/move.hpp"

// Shortcuts for what most of a file is. Each starts at the end of a token, may go on over many lines, and stops at the
// end of another, some way before the text ends. A comment is no token.

namespace korol {

/// What a shortcut has passed.
struct PlainRun {
    std::size_t size = 0;
    int plies = 0;
    std::optional<int> last_number;
    /// The offset of the first.
    std::optional<std::size_t> comment;

    /// By the one that starts where it has stopped.
    void extend(const PlainRun& next) {
        if (next.comment && !comment) comment = size + *next.comment;
        if (next.last_number) last_number = next.last_number;
        size += next.size;
        plies += next.plies;
    }
};

/// Plays moves as the standard spells them, each perhaps with its number and a comment, on a playable diagram. It stops
/// before the first that is anything else, or is not legal, and after `most_plies`. The numbers must be
/// `numbering_offset` above the diagram's.
PlainRun take_plain_run(std::string_view text, int numbering_offset, Diagram& diagram, std::vector<Move>& moves,
                        int most_plies);

/// Passes over moves, numbers and comments without reading them, up to whatever could end the game or its main line.
/// It counts all that as one ply.
PlainRun skip_plain_run(std::string_view text);

}  // namespace korol
