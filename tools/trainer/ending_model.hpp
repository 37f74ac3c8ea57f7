#pragma once

#include <memory>
#include <span>

#include "engine/base/rng.hpp"
#include "engine/eval/ending_network.hpp"
#include "tools/trainer/sample.hpp"
#include "tools/trainer/vectors.hpp"

namespace korol::trainer {

/// The network of endings in floating point, with the same members as `Model`.
struct EndingModel {
    using Network = nnue::ending::Network;
    using FirstUnits = Floats<nnue::ending::units>;
    using SecondUnits = Floats<nnue::ending::second_units>;

    static constexpr Phase phase = Phase::ending;
    static constexpr float max_parameter = 1;

    static std::unique_ptr<EndingModel> random(Rng rng);
    static std::unique_ptr<EndingModel> from(const Network& network);
    [[nodiscard]] std::unique_ptr<Network> quantised() const;
    /// Rounds an input's weights the more coarsely, the rarer it is in the samples. That costs little, and the network
    /// then compresses well enough for a web page.
    void coarsen(std::span<const Sample> samples);

    std::span<float> parameters() { return {reinterpret_cast<float*>(this), sizeof(EndingModel) / sizeof(float)}; }

    [[nodiscard]] float loss(const Sample& sample) const;
    void add_gradient(const Sample& sample, EndingModel& gradient) const;

    std::array<FirstUnits, nnue::ending::inputs> first;
    std::array<FirstUnits, nnue::ending::second_units> second;
    SecondUnits second_bias, output;
    float output_bias;
};

}  // namespace korol::trainer
