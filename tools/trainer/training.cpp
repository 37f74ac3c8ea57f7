#include "tools/trainer/training.hpp"

#include <numbers>
#include <numeric>
#include <utility>

#include "engine/base/parallel.hpp"

namespace korol::trainer {
namespace {

constexpr float beta1 = 0.9F;
constexpr float beta2 = 0.999F;
constexpr float epsilon = 1e-4F;
constexpr float weight_decay = 0.05F;
/// Like the decay, it is in proportion to the learning rate.
constexpr float smoothing = 0.1F;

/// Gives each thread one stretch of the numbers below `count`.
void split(std::size_t count, int threads, auto work) {
    const auto parts = static_cast<std::size_t>(threads);
    for_each_index(parts, threads,
                   [&](std::size_t part) { work(part, count * part / parts, count * (part + 1) / parts); });
}

}  // namespace

template <class Model>
void Training<Model>::run_epoch(std::span<const Sample> samples, int threads) {
    std::vector<std::uint32_t> order(samples.size());
    std::iota(order.begin(), order.end(), 0);
    Rng{static_cast<std::uint64_t>(epochs_done_)}.shuffle(order);
    std::vector<Model> gradients(threads);
    const auto batch_size = static_cast<std::size_t>(schedule_.batch);

    for (std::size_t done = 0; done < order.size(); done += batch_size) {
        const auto batch = std::span{order}.subspan(done, std::min(batch_size, order.size() - done));
        split(batch.size(), threads, [&](std::size_t thread, std::size_t first, std::size_t last) {
            // Fetched all at once, their cache misses overlap.
            std::vector<Sample> own(last - first);
            for (std::size_t i = first; i < last; ++i) own[i - first] = samples[batch[i]];
            for (const Sample& sample : own) model_.add_gradient(sample, gradients[thread]);
        });

        const double epochs = epochs_done_ + static_cast<double>(done) / static_cast<double>(order.size());
        const double cosine = (1 + std::cos(std::numbers::pi * epochs / schedule_.epochs)) / 2;
        // The moments start at zero. Correcting only the second also makes the first steps gentle.
        const auto rate = static_cast<float>(schedule_.rate * cosine * std::sqrt(1 - std::pow(beta2, ++steps_)));
        split(model_.parameters().size(), threads, [&](std::size_t /*thread*/, std::size_t first, std::size_t last) {
            descend(gradients, rate, first, last);
        });
        if constexpr (Model::phase == Phase::middlegame) model_.smooth(rate * smoothing);
    }
    ++epochs_done_;
}

/// Moves some of the parameters, and clears their gradients.
template <class Model>
void Training<Model>::descend(std::span<Model> gradients, float rate, std::size_t first, std::size_t last) {
    const std::span<float> total = gradients.front().parameters();
    for (Model& other : gradients.subspan(1)) {
        for (std::size_t i = first; i < last; ++i) total[i] += std::exchange(other.parameters()[i], 0.0F);
    }
    for (std::size_t i = first; i < last; ++i) {
        const float slope = std::exchange(total[i], 0.0F);
        float& mean = first_moment_.parameters()[i];
        float& square = second_moment_.parameters()[i];
        float& value = model_.parameters()[i];
        mean += (1 - beta1) * (slope - mean);
        square += (1 - beta2) * (slope * slope - square);
        value -= rate * (mean / (std::sqrt(square) + epsilon) + weight_decay * value);
        value = std::min(std::max(value, -Model::max_parameter), Model::max_parameter);
    }
}

template <class Model>
double Training<Model>::mean_loss(std::span<const Sample> samples) const {
    double sum = 0;
    for (const Sample& sample : samples) sum += model_.loss(sample);
    return sum / static_cast<double>(samples.size());
}

template class Training<Model>;
template class Training<EndingModel>;

}  // namespace korol::trainer
