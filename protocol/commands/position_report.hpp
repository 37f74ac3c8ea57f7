#pragma once

#include "protocol/commands/workspace.hpp"
#include "protocol/reports/answer.hpp"

namespace korol {

/// The report of every command that shows or changes the position. A person sees the board, and what is going on.
struct PositionReport {
    const Workspace& workspace;
    /// For a person who has just begun something: sentences before the others, and a note.
    Messages introduction{};
    Notes advice{};
    /// Where a command has given Korol the chance to move. It is `Move::none()` if Korol did not.
    std::optional<Move> reply{};

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;
    [[nodiscard]] Explanation remark(Style style) const;
};

/// Refuses a game that is over at its present place, and says why it is. `sparring` may be null.
Failure require_going(const Game& game, const Sparring* sparring);

}  // namespace korol
