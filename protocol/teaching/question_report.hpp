#pragma once

#include "protocol/reports/answer.hpp"
#include "protocol/teaching/exercise.hpp"

namespace korol {

/// An exercise, as it is set.
struct QuestionReport {
    Exercise exercise;
    /// It is the course's first of its topic, so the rule comes before it.
    bool opens_topic = false;

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;
};

}  // namespace korol
