#pragma once

#include "tools/trainer/sample.hpp"

namespace korol::trainer {

struct Loss {
    float value;
    /// With respect to the evaluation, times `nnue::output_scale`.
    float slope;
};

/// How a network is judged.
struct Objective {
    /// A search's score is steady, but shares the network's blind spots. The outlook sees further, but is noisy.
    float outlook_share;
    /// Beyond so many points an error counts for less than its square (Huber's loss), since most of those are
    /// tactics, which a network cannot learn.
    float large_error;

    [[nodiscard]] Loss loss(float evaluation, const Sample& sample) const {
        // Expected points cannot tell one won position from another. A flatter curve can, and so teaches how to make
        // progress.
        constexpr float flattening = 5;
        constexpr float flat_weight = 0.25F;
        const float score = sample.score;
        const Loss steep =
            huber(expected_points(evaluation), std::lerp(expected_points(score), sample.outlook, outlook_share));
        const Loss flat = huber(expected_points(evaluation / flattening), expected_points(score / flattening));
        return {steep.value + flat_weight * flat.value, steep.slope + flat_weight * flat.slope / flattening};
    }

    [[nodiscard]] Loss huber(float points, float target) const {
        const float error = points - target;
        const float capped = std::clamp(error, -large_error, large_error);
        return {capped * (2 * error - capped), 2 * capped * points * (1 - points)};
    }
};

}  // namespace korol::trainer
