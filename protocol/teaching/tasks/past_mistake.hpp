#pragma once

#include "engine/review/mistake.hpp"
#include "protocol/teaching/tasks/task.hpp"

namespace korol {

/// A mistake from a game, to be put right.
std::shared_ptr<const Task> task_of(review::Mistake mistake);

}  // namespace korol
