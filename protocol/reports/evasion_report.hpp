#pragma once

#include "protocol/reports/answer.hpp"

namespace korol {

/// The ways out of check. It also takes a position without one.
struct EvasionReport {
    const Position& position;

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;
};

/// The check, and then for each kind its moves, or why there is none.
Messages explain_evasions(const Position& position, Notation notation);
/// Only the captures and the blocks, for a caller that has spoken of the king's steps. This one requires a check.
Messages explain_captures_and_blocks(const Position& position, Notation notation);

}  // namespace korol
