#pragma once

#include <optional>
#include <span>

#include "engine/search/score.hpp"

// How much a move has cost, by lichess's formulas. Every score here is in its centipawns, or decisive.

namespace korol::review {

enum class Grade : std::uint8_t { inaccuracy, mistake, blunder };
inline constexpr std::array grades{Grade::inaccuracy, Grade::mistake, Grade::blunder};
template <class Value>
using ByGrade = EnumArray<Grade, Value, grades.size()>;

inline constexpr Score highest_centipawns = 9999;

/// Of a score of Korol's own search.
Score on_lichess_scale(Score score);

/// From -1 to 1.
double winning_chances(Score score);

// Both scores are the mover's: with the best move, and with the one that was played.
inline double chances_lost(Score best, Score played) { return winning_chances(best) - winning_chances(played); }
std::optional<Grade> grade_of(Score best, Score played);
/// From 0 to 100.
double move_accuracy(Score best, Score played);

/// Halfway between the mean and the harmonic mean, so that many easy moves do not hide one that lost the game.
/// Requires some.
double game_accuracy(std::span<const double> of_moves);

}  // namespace korol::review
