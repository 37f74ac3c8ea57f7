#pragma once

#include <string>

#include "engine/analysis/evasions.hpp"
#include "protocol/language/message.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/render/figure.hpp"

// The ways out of check. Each function also takes a position without one.

namespace korol {

/// "flee e1d1 capture none block none", or "none".
std::string evasions_result(const Position& position, Notation notation);
std::string evasions_json(const Position& position, Notation notation);
/// The check, and then for each kind its moves, or why there is none.
Messages explain_evasions(const Position& position, Notation notation);
/// Its moves or why there is none, and the tries that fail. This one requires a check.
Messages explain_evasion(const Position& position, Evasion kind, Notation notation);
Figure evasions_figure(const Position& position);

}  // namespace korol
