#include "engine/search/score.hpp"

#include <cmath>

namespace korol {

Wdl wdl_of(Score score) {
    const auto wins = [](Score own) {
        const double exponent = static_cast<double>(tuned_win_model.midpoint - own) / tuned_win_model.spread;
        return static_cast<int>(std::lround(1000 / (1 + std::exp(exponent))));
    };
    return {.win = wins(score), .draw = 1000 - wins(score) - wins(-score), .loss = wins(-score)};
}

}  // namespace korol
