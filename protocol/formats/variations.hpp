#pragma once

#include "protocol/formats/movetext.hpp"

// A movetext as a tree. A place in it is named by the moves that lead there, in whichever line they stand.

namespace korol {

/// A variation without its own variations.
struct Branch {
    /// How many plies come before it.
    std::size_t ply;
    std::vector<Move> moves;
};

/// Those that part from the moves, each from where it does.
std::vector<Branch> branches_from(const Movetext& movetext, std::span<const Move> moves);

/// How their line goes on, if they are in it.
std::vector<Move> moves_after(const Movetext& movetext, std::span<const Move> moves);

/// What is said of the last of the moves, if they are in it. Requires a move.
std::string comment_after(const Movetext& movetext, std::span<const Move> moves);

/// With those of the moves that it lacks, as a variation or at the end of one. Requires a main line.
Movetext with_variation(Movetext movetext, std::span<const Move> moves);
/// The same for the moves of each of the other's variations.
Movetext with_variations_of(Movetext movetext, const Movetext& other);

}  // namespace korol
