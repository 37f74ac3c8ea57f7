#pragma once

#include <string>

#include "protocol/language/message.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/render/figure.hpp"

// The ways out of check. Each function also takes a position without one.

namespace korol {

/// "flee e1d1 capture none block none", or "none".
std::string evasions_result(const Position& position, Notation notation);
void append_evasions_json(std::string& out, const Position& position, Notation notation);
/// The check, and then for each kind its moves, or why there is none.
Messages explain_evasions(const Position& position, Notation notation);
/// Only the captures and the blocks, for a caller that has spoken of the king's steps. This one requires a check.
Messages explain_captures_and_blocks(const Position& position, Notation notation);
Figure evasions_figure(const Position& position);

}  // namespace korol
