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

}  // namespace korol
