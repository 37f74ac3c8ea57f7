#pragma once

#include "engine/review/review.hpp"
#include "protocol/formats/record.hpp"
#include "protocol/language/language.hpp"

namespace korol {

/// For White, as `[%eval]` has it: "0.35", or "#-3".
std::string eval_text(Score score);

/// The game with all that it said before, and with each move's evaluation, sign, reason and better line. What a move
/// has already is not added again. Requires that the review is of its main line.
Movetext annotated(const Movetext& movetext, const review::Review& review, const Language& language);

}  // namespace korol
