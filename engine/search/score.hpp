#pragma once

#include <algorithm>
#include <cstdlib>

#include "engine/endings/outcome.hpp"
#include "engine/eval/evaluator.hpp"

namespace korol {

/// Plies still to search.
using Depth = int;
/// Plies from the root.
using Ply = int;

inline constexpr Depth max_depth = 100;
inline constexpr Ply max_ply = 128;
/// A solved ending at the end of a line can make a mate longer than any search.
inline constexpr Ply max_mate_plies = 2 * max_ply;

inline constexpr Score draw_score = 0;
inline constexpr Score tablebase_win = 20000;
inline constexpr Score mate_score = 32000;
inline constexpr Score infinite_score = mate_score + 1;
inline constexpr Score no_score = -infinite_score - 1;

/// An `std::optional` that stays in a register. GCC writes that one to memory in two parts, and stalls on reading it.
class MaybeScore {
public:
    constexpr MaybeScore(Score score = no_score) : score_(score) {}

    constexpr explicit operator bool() const { return score_ != no_score; }
    constexpr Score operator*() const { return score_; }

private:
    Score score_;
};

constexpr Score mating_at(Ply ply) { return mate_score - ply; }
constexpr Score mated_at(Ply ply) { return -mating_at(ply); }
constexpr bool is_win(Score score) { return score >= tablebase_win - max_ply; }
constexpr bool is_loss(Score score) { return is_win(-score); }
constexpr bool is_decisive(Score score) { return is_win(score) || is_loss(score); }
constexpr bool is_mate(Score score) { return score >= mating_at(max_mate_plies) || score <= mated_at(max_mate_plies); }

/// For the side to move at that ply. Requires a draw, or a known distance.
inline Score score_of(Outcome outcome, Ply ply) {
    if (outcome.is_draw()) return draw_score;
    return outcome.is_win() ? mating_at(ply + outcome.plies()) : mated_at(ply + outcome.plies());
}

/// These two require a mate score. The moves are negative for the side that is mated.
constexpr Ply plies_to_mate(Score score) { return mate_score - (score > 0 ? score : -score); }
constexpr int moves_to_mate(Score score) {
    return score > 0 ? (plies_to_mate(score) + 1) / 2 : -plies_to_mate(score) / 2;
}

/// The chance of a win is logistic in the score: it is one half at `midpoint`.
struct WinModel {
    Score midpoint, spread;

    [[nodiscard]] double win_chance(Score score) const;
};

/// From `korol-train wdl`.
inline constexpr WinModel win_model{.midpoint = 114, .spread = 90};

/// A score as it is shown: 100 is an even chance to win. One that is decisive stays as it is.
constexpr int centipawns(Score score) {
    return is_decisive(score) ? score : std::clamp(score * 100 / win_model.midpoint, -max_evaluation, max_evaluation);
}

/// The chances of a win, a draw and a loss, in thousandths.
struct Wdl {
    int win, draw, loss;
};

Wdl wdl_of(Score score);

}  // namespace korol
