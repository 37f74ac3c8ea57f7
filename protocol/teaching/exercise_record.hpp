#pragma once

#include "protocol/teaching/exercise.hpp"

// An exercise in a file of positions, where a coach can edit it.

namespace korol {

/// `topic` and `question`, and `prompt` and `solution` if it has them.
std::vector<Field> fields_that_ask(const Exercise& exercise);
/// With the fields `topic`, `question` and `answer` first.
Record to_record(const Exercise& exercise);

/// The topic that the record names, or else the first that has its question, or else that of puzzles if it has a
/// solution.
Result<const Topic*> topic_of(const Record& record);

/// The answer is worked out afresh. A note says if the record's own differs.
Result<Exercise> read_exercise(const Record& record, const Topic& topic, endings::Prober& prober, Notes& notes);

}  // namespace korol
