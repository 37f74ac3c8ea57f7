#pragma once

#include "engine/analysis/illegal_move.hpp"
#include "engine/analysis/king_moves.hpp"
#include "protocol/language/message.hpp"

// Why something is forbidden, as a clause that a coach might say: "the knight on d2 attacks it".

namespace korol {

Message how_it_moves(Role role);

Message why_not(const Board& board, const StepVerdict& verdict);
Message why_not(const Board& board, const CastlingVerdict& verdict);
Message why_not(const Position& position, const Objection& objection);

/// Requires a diagram that is not playable.
Message why_unplayable(const Diagram& diagram);

}  // namespace korol
