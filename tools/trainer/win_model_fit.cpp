#include "tools/trainer/win_model_fit.hpp"

#include <map>

namespace korol::trainer {

WinModel fit_win_model(std::span<const Sample> samples) {
    // Beyond this the result is all but certain, and the few exceptions would weigh too much.
    constexpr Score decided = 600;
    std::map<Score, std::array<int, 3>> results;
    for (const Sample& sample : samples) {
        if (std::abs(sample.score) < decided) ++results[sample.score][sample.half_points];
    }
    const auto log_likelihood = [&](WinModel model) {
        double sum = 0;
        for (const auto& [score, counts] : results) {
            const double win = model.win_chance(score);
            const double loss = model.win_chance(-score);
            sum += counts[0] * std::log(loss) + counts[1] * std::log(1 - win - loss) + counts[2] * std::log(win);
        }
        return sum;
    };

    std::pair best{-HUGE_VAL, WinModel{}};
    for (Score midpoint = 10; midpoint <= 400; midpoint += 2) {
        for (Score spread = 20; spread <= 200; spread += 2) {
            const double fit = log_likelihood({midpoint, spread});
            if (fit > best.first) best = {fit, {midpoint, spread}};
        }
    }
    return best.second;
}

}  // namespace korol::trainer
