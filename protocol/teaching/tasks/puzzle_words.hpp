#pragma once

#include "engine/puzzles/tries.hpp"
#include "protocol/teaching/question.hpp"

namespace korol {

/// What is said at one step of a puzzle.
struct PuzzleWords {
    const puzzles::Puzzle& puzzle;
    /// How much of the solution is played.
    std::size_t ply;
    const Setting& setting;

    [[nodiscard]] Message prompt(std::optional<puzzles::Theme> theme) const;
    /// The first hint.
    [[nodiscard]] Message idea() const;
    [[nodiscard]] Message verdict(const puzzles::Try& tried) const;
    /// For when this move has solved it.
    [[nodiscard]] Messages closing(Move move) const;
    /// Of the whole solution.
    [[nodiscard]] Messages explanation() const;
};

}  // namespace korol
