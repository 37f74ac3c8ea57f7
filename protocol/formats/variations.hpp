#pragma once

#include "protocol/formats/movetext.hpp"

// A movetext as a tree. A place in it is named by the moves that lead there, in whichever line they stand.

namespace korol {

/// The lines that stand in for the next move, each without its own variations.
std::vector<std::vector<Move>> variations_after(const Movetext& movetext, std::span<const Move> moves);

/// What is said of the last of the moves, if they are in it. Requires a move.
std::string comment_after(const Movetext& movetext, std::span<const Move> moves);

/// With those of the moves that it lacks, as a variation or at the end of one. Requires a main line.
Movetext with_variation(Movetext movetext, std::span<const Move> moves);

}  // namespace korol
