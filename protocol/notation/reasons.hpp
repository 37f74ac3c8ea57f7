#pragma once

#include <string>

#include "engine/analysis/illegal_move.hpp"
#include "engine/analysis/king_moves.hpp"

// Why a move is forbidden, as a clause that a coach might say: "the knight on d2 attacks it".

namespace korol {

std::string describe(const Board& board, const StepVerdict& verdict);
std::string describe(const Board& board, const CastlingVerdict& verdict);
std::string describe(const Position& position, const Objection& objection);

/// "the knight on d2 attacks", "the knight on d2 and the rook on e8 attack".
std::string men_who(const Board& board, SquareSet men, std::string_view verb);

}  // namespace korol
