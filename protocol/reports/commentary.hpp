#pragma once

#include "engine/endings/commentary.hpp"
#include "protocol/language/message.hpp"
#include "protocol/notation/move_writer.hpp"

// What is said of an ending, and of its moves.

namespace korol {

/// "Black has the opposition".
Message idea_clause(const endings::PawnIdea& idea);
/// "e5 only draws: after Ke7, Black has the opposition".
Message verdict_on(const Position& position, const endings::MoveCommentary& commentary, Notation notation);
/// The same as a sentence.
Message explain(const Position& position, const endings::MoveCommentary& move, Notation notation);
/// The verdict, the idea behind it, the moves that keep it, the best line, and what its terms mean.
Messages explain(const Position& position, const endings::Commentary& commentary, Notation notation);
/// The same, with a sentence for each of these moves in place of the idea.
Messages explain(const Position& position, const endings::Commentary& commentary,
                 std::span<const endings::MoveCommentary> moves, Notation notation);

/// Of the terms of king and pawn that they use.
Messages definitions_for(const Messages& sentences);

Message progress_sentence(const endings::Progress& progress);
/// "about 40 seconds".
Message about_so_long(double seconds);
/// For an ending of five men that would take so long to solve.
Message offer_to_solve(double seconds);

}  // namespace korol
