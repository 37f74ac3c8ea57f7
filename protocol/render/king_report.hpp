#pragma once

#include <string>

#include "engine/analysis/king_moves.hpp"
#include "protocol/language/message.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/render/figure.hpp"

namespace korol {

inline constexpr EnumArray<Why, std::string_view, 9> why_names{
    "own-piece", "attacked",     "protected", "attacked-through-king", "enemy-king",
    "no-right",  "path-blocked", "in-check",  "path-attacked"};

Message step_sentence(const Board& board, const StepVerdict& step);
Message castling_sentence(const Board& board, const CastlingVerdict& verdict);
/// Nothing where nobody would think of castling.
Messages explain_castlings(const Position& position, const KingMoves& moves);

/// Where the king stands; each neighbouring square and each castling; in a check or a stalemate, what the other men
/// can do; and the conclusion.
Messages explain(const Position& position, const KingMoves& moves, Notation notation);
/// The same without the legal moves, for a caller that has more to say of them.
Messages explain_refusals(const Position& position, const KingMoves& moves);

void append_json(std::string& out, const Position& position, const KingMoves& moves, Notation notation);
Figure to_figure(const Position& position, const KingMoves& moves);

}  // namespace korol
