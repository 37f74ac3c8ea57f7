#include "engine/review/grading.hpp"

#include <cmath>

namespace korol::review {
namespace {

bool is_mating(Score score) { return is_mate(score) && score > 0; }

/// A mate that is allowed or let go matters less if the game is decided without it.
Grade grade_beside_mate(Score lead) {
    return lead > 999 ? Grade::inaccuracy : lead > 700 ? Grade::mistake : Grade::blunder;
}

}  // namespace

Score on_lichess_scale(Score score) {
    // With this, games that lichess has judged get about as many marks here as there.
    constexpr int per_cent = 205;
    return is_decisive(score) ? score
                              : std::clamp(centipawns(score) * per_cent / 100, -highest_centipawns, highest_centipawns);
}

double winning_chances(Score score) { return 2 / (1 + std::exp(-0.00368208 * score)) - 1; }

std::optional<Grade> grade_of(Score best, Score played) {
    if (is_mating(best)) return is_mating(played) ? std::nullopt : std::optional{grade_beside_mate(played)};
    if (is_mating(-played)) return is_mating(-best) ? std::nullopt : std::optional{grade_beside_mate(-best)};
    const double lost = chances_lost(best, played);
    if (lost < 0.1) return std::nullopt;
    return lost < 0.2 ? Grade::inaccuracy : lost < 0.3 ? Grade::mistake : Grade::blunder;
}

double move_accuracy(Score best, Score played) {
    const double per_cent_lost = 50 * chances_lost(best, played);
    return std::clamp(103.1668 * std::exp(-0.043544 * per_cent_lost) - 2.1669, 0.0, 100.0);
}

double game_accuracy(std::span<const double> of_moves) {
    double sum = 0;
    double reciprocals = 0;
    for (const double accuracy : of_moves) {
        sum += accuracy;
        reciprocals += 1 / std::max(accuracy, 1.0);
    }
    const auto count = static_cast<double>(of_moves.size());
    return (sum / count + count / reciprocals) / 2;
}

}  // namespace korol::review
