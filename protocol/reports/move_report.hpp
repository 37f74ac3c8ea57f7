#pragma once

#include "protocol/reports/answer.hpp"

namespace korol {

/// The legal moves of some men, all of one side.
struct MoveReport {
    const Position& position;
    SquareSet men;
    /// Another report has more to say of the legal moves.
    bool only_refusals = false;

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;
};

/// Marks the squares that they go to.
void mark_moves(Figure& figure, const MoveList& moves);
/// The same, with the men that make them.
Figure figure_of_moves(const Position& position, const MoveList& moves);

}  // namespace korol
