#pragma once

#include "engine/analysis/summary.hpp"
#include "engine/search/score.hpp"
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
/// From White's side, as books give it: "+0.35", or "#-3".
std::string score_text(Score score, Color turn);
/// The members `depth`, and `cp` or `mate`.
void write_score(JsonWriter& json, Score score, Depth depth);

}  // namespace korol
