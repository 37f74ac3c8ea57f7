#pragma once

#include "engine/review/review.hpp"
#include "protocol/formats/record.hpp"
#include "protocol/language/language.hpp"

namespace korol {

/// For White, as `[%eval]` has it: "0.35", or "#-3".
std::string eval_text(Score score);

/// Gives each move of the game its evaluation, and each mistake its sign, its reason and the better line. All that the
/// game said stays, but for what an earlier review has added. Requires that the review is of its main line.
void annotate(Record& game, const review::Review& review, const Language& language);

}  // namespace korol
