#include "tools/tuner/fit.hpp"

#include <cmath>
#include <map>
#include <numeric>

namespace korol::tuner {
namespace {

/// Each weight's middlegame value, then its ending value.
using Parameters = std::vector<double>;

/// Fixes the scale: an advantage of this many centipawns multiplies the odds by e.
constexpr double odds_scale = 150;
/// Results are the truth but noisy; search scores are steady but share the evaluation's blind spots.
constexpr double result_share = 0.4;
/// The pull towards the first guess, as the squared error that a centipawn of distance costs over all samples.
constexpr double pull = 4e-4;

double logistic(double x) { return 1 / (1 + std::exp(-x)); }

Parameters flatten(const Weights& weights) {
    Parameters parameters;
    for (const Tapered weight : weights) parameters.insert(parameters.end(), {1.0 * weight.middle, 1.0 * weight.end});
    return parameters;
}

double target(const Sample& sample) {
    return std::lerp(logistic(sample.search_score / odds_scale), sample.result, result_share);
}

double predict(const Sample& sample, const Parameters& parameters) {
    double middle = 0;
    double end = 0;
    for (const auto [weight, times] : sample.uses) {
        middle += times * parameters[2UL * weight];
        end += times * parameters[2UL * weight + 1];
    }
    return logistic((middle * sample.middle_share + end * sample.end_share) / odds_scale);
}

void add_gradient(const Sample& sample, const Parameters& parameters, Parameters& gradient) {
    const double predicted = predict(sample, parameters);
    const double slope = 2 * (predicted - target(sample)) * predicted * (1 - predicted) / odds_scale;
    for (const auto [weight, times] : sample.uses) {
        gradient[2UL * weight] += slope * times * sample.middle_share;
        gradient[2UL * weight + 1] += slope * times * sample.end_share;
    }
}

}  // namespace

Weights first_guess() {
    Weights weights{};
    const auto guess = [&](Term term, auto value_of) {
        for (int item = 0; item < term_sizes[static_cast<int>(term)]; ++item)
            weights[weight_index(term, item)] = value_of(item);
    };
    const auto rising = [](int from, Tapered step) { return [=](int item) { return step * (item - from); }; };
    const auto flat = [](Tapered value) { return [=](int /*item*/) { return value; }; };

    guess(Term::material, [](int role) { return Tapered{85, 110} * points[roles[role]]; });
    guess(Term::placement, [](int item) {
        const Role role = roles[item / 32];
        const int rank = item % 32 / 4;
        const int centrality = item % 4 + std::min(rank, 7 - rank) - 3;
        if (role == Role::king) return Tapered{-12 * std::min(rank, 4), 8 * centrality};
        return role == Role::pawn || role == Role::rook ? Tapered{}
                                                        : Tapered{role == Role::knight ? 7 : 2, 4} * centrality;
    });
    guess(Term::knight_mobility, rising(4, {6, 6}));
    guess(Term::bishop_mobility, rising(5, {5, 5}));
    guess(Term::rook_mobility, rising(6, {3, 4}));
    guess(Term::queen_mobility, rising(12, {1, 3}));
    guess(Term::passed, [](int rank) { return Tapered{1, 2} * (rank % 7 * rank); });
    guess(Term::pressure, [](int level) { return Tapered{level * level, 0}; });
    guess(Term::passer_unstoppable, flat({0, 250}));
    guess(Term::threat_by_pawn, flat({40, 30}));
    guess(Term::bishop_pair, flat({25, 50}));
    guess(Term::tempo, flat({15, 10}));
    return weights;
}

/// Adam on shuffled batches, with a rate that falls to zero.
Weights fit_weights(const std::vector<Sample>& samples) {
    constexpr int steps = 4000;
    constexpr int batch = 4096;
    const Parameters guess = flatten(first_guess());
    Parameters parameters = guess;
    Parameters momentum(guess.size());
    Parameters energy(guess.size());
    Rng rng{samples.size()};

    for (int step = 1; step <= steps; ++step) {
        Parameters gradient(guess.size());
        for (int i = 0; i < batch; ++i)
            add_gradient(samples[rng.below(static_cast<int>(samples.size()))], parameters, gradient);

        const double rate = 1.5 * (1 - 1.0 * step / steps) * std::sqrt(1 - std::pow(0.999, step));
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            const double slope =
                gradient[i] / batch + 2 * pull * (parameters[i] - guess[i]) / static_cast<double>(samples.size());
            momentum[i] = std::lerp(slope, momentum[i], 0.9);
            energy[i] = std::lerp(slope * slope, energy[i], 0.999);
            parameters[i] -= rate * momentum[i] / (std::sqrt(energy[i]) + 1e-12);
        }
    }

    Weights weights;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        weights[i] = {static_cast<Score>(std::lround(parameters[2 * i])),
                      static_cast<Score>(std::lround(parameters[2 * i + 1]))};
    }
    return weights;
}

double prediction_error(const std::vector<Sample>& samples, const Weights& weights) {
    const Parameters parameters = flatten(weights);
    double sum = 0;
    for (const Sample& sample : samples) sum += std::pow(predict(sample, parameters) - target(sample), 2);
    return sum / static_cast<double>(samples.size());
}

WinModel fit_win_model(const std::vector<Sample>& samples) {
    std::map<std::pair<Score, float>, int> counts;
    for (const Sample& sample : samples) ++counts[{sample.search_score, sample.result}];

    WinModel best{};
    double best_likelihood = -HUGE_VAL;
    for (Score midpoint = 20; midpoint <= 400; midpoint += 5) {
        for (Score spread = 40; spread <= 250; spread += 5) {
            double likelihood = 0;
            for (const auto& [sample, count] : counts) {
                const auto [score, result] = sample;
                const double win = logistic(1.0 * (score - midpoint) / spread);
                const double loss = logistic(1.0 * (-score - midpoint) / spread);
                const double decisive = result > 0.5 ? win : loss;
                likelihood += count * std::log(result == 0.5 ? 1 - win - loss : decisive);
            }
            if (likelihood <= best_likelihood) continue;
            best_likelihood = likelihood;
            best = {midpoint, spread};
        }
    }
    return best;
}

}  // namespace korol::tuner
