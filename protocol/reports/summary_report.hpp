#pragma once

#include "engine/analysis/summary.hpp"
#include "engine/chess/game.hpp"
#include "protocol/reports/answer.hpp"

namespace korol {

inline constexpr EnumArray<Status, std::string_view, 6> status_names{"normal", "check",     "doublecheck",
                                                                     "mate",   "stalemate", "unplayable"};

struct SummaryReport {
    const Diagram& diagram;
    Summary summary;

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;
};

/// "White to move.", with the check, the mate or the defect if there is one.
Message state_sentence(const Diagram& diagram);
/// "it is checkmate, and White wins". Requires that the game is over.
Message termination_clause(const Game& game);

}  // namespace korol
