#pragma once

#include "engine/review/review.hpp"
#include "protocol/reports/answer.hpp"

namespace korol {

struct ReviewReport {
    const review::Review& review;

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;
};

/// From 0 to 100, for the side whose score it is.
inline double chances_per_cent(Score score) { return 50 + 50 * review::winning_chances(score); }

/// "12. Nd5?? Blunder".
Message graded_move(const review::Mistake& mistake);
/// What the mistake after so many plies has cost.
Message fall_in_chances(const review::Review& review, std::size_t ply);

}  // namespace korol
