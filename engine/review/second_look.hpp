#pragma once

#include "engine/review/assessor.hpp"

// The searches that only a move with a grade is worth. Both estimates are the mover's, and start with their own move.

namespace korol::review {

/// Whether the best move turns out to lead to the same result as the played one, which is known.
bool ends_alike(const Game& game, const Estimate& best, const Estimate& played, Assessor& assessor);

/// Makes both lines long enough to show a point, and as plain as they can be at no real cost.
void make_tellable(const Game& game, Estimate& best, Estimate& played, Assessor& assessor);

}  // namespace korol::review
