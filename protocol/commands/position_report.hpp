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

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;
    [[nodiscard]] Explanation remark(Style style) const;
};

Message termination_clause(Termination termination, Color to_move);

}  // namespace korol
