#pragma once

#include "protocol/reports/answer.hpp"
#include "protocol/teaching/marking.hpp"

namespace korol {

/// What is said to an answer.
struct MarkingReport {
    Exercise exercise;
    Marking marking;
    /// What was typed, to be marked again where the reasons have to name moves otherwise.
    std::string words;
    const Language& language;
    /// After a right move, in an exercise of several.
    std::optional<Sequel> sequel{};
    /// The answer is one move, which is shown on the board if it is right. If it is wrong, the pupil may try again.
    bool is_patient = false, stays_open = false;
    /// Of the terms that are new to the pupil.
    Messages definitions{};
    /// How to go on, for a person.
    Messages advice{};

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;
    [[nodiscard]] Explanation remark(Style style) const;
};

}  // namespace korol
