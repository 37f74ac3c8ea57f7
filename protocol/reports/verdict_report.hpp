#pragma once

#include "engine/reach/validate.hpp"
#include "protocol/reports/answer.hpp"

namespace korol {

inline constexpr EnumArray<Impossibility::Rule, std::string_view, 14> rule_codes{
    "king-count", "kings-touch", "wrong-check", "pawn-rank", "too-many-men", "castling",   "promotions",
    "stranded",   "pawn-files",  "pawn-flow",   "parity",    "no-last-move", "no-history", "caged"};

/// The moves of a proof; or "none", for the start position itself.
std::string proof_text(const Proof& proof, Notation notation);

/// Whether a game can reach the position.
struct VerdictReport {
    const Diagram& diagram;
    Verdict verdict;
    bool with_proof;

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;
};

}  // namespace korol
