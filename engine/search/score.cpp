#include "engine/search/score.hpp"

#include <cmath>

namespace korol {

double WinModel::win_chance(Score score) const {
    return 1 / (1 + std::exp(static_cast<double>(midpoint - score) / spread));
}

Wdl wdl_of(Score score) {
    const auto wins = [](Score own) { return static_cast<int>(std::lround(1000 * win_model.win_chance(own))); };
    return {.win = wins(score), .draw = 1000 - wins(score) - wins(-score), .loss = wins(-score)};
}

}  // namespace korol
