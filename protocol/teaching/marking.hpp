#pragma once

#include "protocol/language/language.hpp"
#include "protocol/teaching/exercise.hpp"

namespace korol {

/// A pupil's answer, held against the right one.
struct Marking {
    Choices found, missed, extra;

    [[nodiscard]] bool is_right() const { return missed.empty() && extra.empty(); }
};

/// The answer is words, parted by blanks or commas. A wrong one is marked; only one that cannot be read is an error.
Result<Marking> mark_answer(const Exercise& exercise, std::string_view answer, Notation notation,
                            const Language& language = english());

/// "right", or "wrong missed d1 extra none".
std::string to_result(const Marking& marking);
/// A sentence for each mistake.
Messages explain(const Exercise& exercise, const Marking& marking);
Figure to_figure(const Exercise& exercise, const Marking& marking);

}  // namespace korol
