#pragma once

#include "engine/puzzles/playout.hpp"
#include "protocol/teaching/tasks/task.hpp"

namespace korol {

/// An ending to play out.
struct Drill {
    puzzles::Goal goal;
    /// The first hint, where the position suggests no better one.
    const Phrase<>* advice;
};

/// The first step. Requires that it `is_playable`.
std::shared_ptr<const Task> task_of(const Position& start, Drill drill);

}  // namespace korol
