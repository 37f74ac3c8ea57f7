#pragma once

#include <memory>
#include <span>

#include "engine/base/rng.hpp"
#include "engine/eval/network.hpp"
#include "tools/trainer/sample.hpp"

namespace korol::trainer {

/// The network in floating point, as it is trained. Its gradient has the same shape.
struct Model : nnue::Layers<float, float> {
    using Network = nnue::Network;

    static constexpr Phase phase = Phase::middlegame;
    /// No parameter may be larger, or it could not be quantised.
    static constexpr float max_parameter =
        std::min(float{nnue::max_hidden_weight} / nnue::hidden_one, float{nnue::max_output_weight} / nnue::output_one);

    static std::unique_ptr<Model> random(Rng rng);
    static std::unique_ptr<Model> from(const nnue::Network& network);
    [[nodiscard]] std::unique_ptr<nnue::Network> quantised() const;

    std::span<float> parameters() { return {reinterpret_cast<float*>(this), sizeof(Model) / sizeof(float)}; }

    [[nodiscard]] float loss(const Sample& sample) const;
    /// Adds the gradient of that loss, by backpropagation.
    void add_gradient(const Sample& sample, Model& gradient) const;
    /// Makes a man's weights on neighbouring squares more alike, so that a square that is rare in games learns from
    /// those around it.
    void smooth(float share);
};

}  // namespace korol::trainer
