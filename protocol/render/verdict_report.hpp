#pragma once

#include <string>

#include "engine/reach/validate.hpp"
#include "protocol/language/message.hpp"
#include "protocol/notation/move_writer.hpp"

namespace korol {

inline constexpr EnumArray<Impossibility::Rule, std::string_view, 14> rule_codes{
    "king-count", "kings-touch", "wrong-check", "pawn-rank", "too-many-men", "castling",   "promotions",
    "stranded",   "pawn-files",  "pawn-flow",   "parity",    "no-last-move", "no-history", "caged"};

/// The moves of a proof; or "none", for the start position itself.
std::string proof_text(const Proof& proof, Notation notation);

std::string to_result(const Verdict& verdict, bool with_proof, Notation notation);
std::string to_json(const Diagram& diagram, const Verdict& verdict, bool with_proof, Notation notation);
Messages explain(const Diagram& diagram, const Verdict& verdict, bool with_proof, Notation notation);

}  // namespace korol
