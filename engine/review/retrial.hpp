#pragma once

#include "engine/review/mistake.hpp"

namespace korol::review {

/// A move that might be tried in the place of a mistake.
struct Attempt {
    Move move;
    /// It is about as good as the best, and clearly better than what was played.
    bool is_good;
    /// What is wrong with it, if that is enough for a grade.
    std::optional<Mistake> mistake{};
};

/// Every legal move. The mistake's own two moves keep their verdicts. It takes about half a second.
std::vector<Attempt> judge_attempts(const Mistake& mistake, endings::Prober& prober);

/// For a move that a file calls the best: the one to play instead, if it is a blunder. It is quick unless the move
/// looks bad.
std::optional<Move> cure_for_blunder(const Position& position, Move move, endings::Prober& prober);

}  // namespace korol::review
