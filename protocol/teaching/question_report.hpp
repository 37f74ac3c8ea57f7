#pragma once

#include "protocol/reports/answer.hpp"
#include "protocol/teaching/exercise.hpp"

namespace korol {

/// An exercise, as it is set.
struct QuestionReport {
    Exercise exercise;
    /// The topic's rule or method comes before it.
    bool opens_topic = false;

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;
};

}  // namespace korol
