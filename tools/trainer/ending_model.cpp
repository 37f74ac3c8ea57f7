#include "tools/trainer/ending_model.hpp"

#include <numeric>

#include "engine/endings/tables/setup.hpp"
#include "tools/trainer/loss.hpp"

namespace korol::trainer {
namespace {

namespace ending = nnue::ending;

/// The tables decide every game here, so its course counts for more, and few large errors are mere noise.
constexpr Objective ending_objective{.outlook_share = 0.5F, .large_error = 0.2F};

/// A position from a game is twenty times as dear as one from the tables, so there are far fewer of them.
Loss ending_loss(float evaluation, const Sample& sample) {
    const float weight = sample.occupied.size() > endings::most_men ? 3 : 1;
    const Loss loss = ending_objective.loss(evaluation, sample);
    return {weight * loss.value, weight * loss.slope};
}

/// What the forward pass leaves for the backward one.
struct EndingPass {
    EndingModel::FirstUnits first{};
    EndingModel::SecondUnits second;
    SmallList<int, ending::most_inputs> inputs;
    float evaluation;

    EndingPass(const EndingModel& model, const Sample& sample) {
        ending::for_each_input(sample.board(), Color::white, [&](int input) { inputs.push_back(input); });
        EndingModel::FirstUnits sums{};
        for (const int input : inputs) add(sums, model.first[input]);
        for (int unit = 0; unit < ending::units; ++unit) first[unit] = std::max(sums[unit], 0.0F);
        float output = model.output_bias;
        for (int unit = 0; unit < ending::second_units; ++unit) {
            const float sum =
                std::inner_product(first.begin(), first.end(), model.second[unit].begin(), model.second_bias[unit]);
            second[unit] = std::min(std::max(sum, 0.0F), float{ending::second_ceiling});
            output += second[unit] * model.output[unit];
        }
        evaluation = output * nnue::output_scale;
    }
};

int rounded(float value, int one) { return static_cast<int>(std::lround(value * static_cast<float>(one))); }
float fraction(int value, int one) { return static_cast<float>(value) / static_cast<float>(one); }

constexpr int bias_one = ending::unit_one * ending::weight_one;

}  // namespace

std::unique_ptr<EndingModel> EndingModel::random(Rng rng) {
    auto model = std::make_unique<EndingModel>();
    const auto fill = [&](auto& row, int thousandths) {
        for (float& weight : row) weight = fraction(rng.between(-thousandths, thousandths), 1000);
    };
    // An input that is seldom on would keep its noise, so only the placings start with any.
    for (FirstUnits& row : std::span{model->first}.first(ending::input::placings)) fill(row, 100);
    for (FirstUnits& row : model->second) fill(row, 200);
    model->second_bias.fill(0.1F);
    fill(model->output, 400);
    return model;
}

std::unique_ptr<EndingModel> EndingModel::from(const Network& network) {
    auto model = std::make_unique<EndingModel>();
    for (int unit = 0; unit < ending::units; ++unit) {
        for (int input = 0; input < ending::inputs; ++input)
            model->first[input][unit] = fraction(network.first_weight(input, unit), ending::unit_one);
        for (int next = 0; next < ending::second_units; ++next)
            model->second[next][unit] = fraction(network.second[unit / 2][next][unit % 2], ending::weight_one);
    }
    for (int unit = 0; unit < ending::second_units; ++unit) {
        model->second_bias[unit] = fraction(network.second_bias[unit], bias_one);
        model->output[unit] = fraction(network.output[unit], ending::weight_one);
    }
    model->output_bias = fraction(network.output_bias, bias_one);
    return model;
}

std::unique_ptr<ending::Network> EndingModel::quantised() const {
    auto network = std::make_unique<Network>();
    for (int input = 0; input < ending::inputs; ++input) {
        for (int unit = 0; unit < ending::units / 2; ++unit) {
            const int low = rounded(first[input][unit], ending::unit_one);
            const int high = rounded(first[input][unit + ending::units / 2], ending::unit_one);
            network->first[input][unit] = static_cast<std::int16_t>(256 * high + (low & 255));
        }
    }
    for (int next = 0; next < ending::second_units; ++next) {
        for (int unit = 0; unit < ending::units; ++unit)
            network->second[unit / 2][next][unit % 2] =
                static_cast<std::int16_t>(rounded(second[next][unit], ending::weight_one));
        network->second_bias[next] = rounded(second_bias[next], bias_one);
        network->output[next] = rounded(output[next], ending::weight_one);
    }
    network->output_bias = rounded(output_bias, bias_one);
    return network;
}

void EndingModel::coarsen(std::span<const Sample> samples) {
    std::vector<double> counts(ending::inputs, 1);
    for (const Sample& sample : samples)
        ending::for_each_input(sample.board(), Color::white, [&](int input) { ++counts[input]; });

    // Each input then adds about as much to the mean square error.
    constexpr double step_of_constant_input = 0.26;
    constexpr double largest_step = 32;
    for (int input = 0; input < ending::inputs; ++input) {
        const double ideal = step_of_constant_input * std::sqrt(static_cast<double>(samples.size()) / counts[input]);
        // Powers of two share their multiples, so that few different bytes are left.
        const int step = 1 << std::lround(std::log2(std::clamp(ideal, 1.0, largest_step)));
        const int most = ending::unit_one / step;
        for (float& weight : first[input]) {
            const int steps = std::clamp(rounded(weight / static_cast<float>(step), ending::unit_one), -most, most);
            weight = fraction(steps * step, ending::unit_one);
        }
    }
}

float EndingModel::loss(const Sample& sample) const {
    return ending_loss(EndingPass{*this, sample}.evaluation, sample).value;
}

void EndingModel::add_gradient(const Sample& sample, EndingModel& gradient) const {
    const EndingPass pass{*this, sample};
    const float slope = ending_loss(pass.evaluation, sample).slope;
    gradient.output_bias += slope;
    add(gradient.output, pass.second, slope);

    std::uint64_t live = 0;
    for (int unit = 0; unit < ending::second_units; ++unit)
        live |= std::uint64_t{pass.second[unit] > 0 && pass.second[unit] < ending::second_ceiling} << unit;
    FirstUnits slopes{};
    for (; live != 0; live &= live - 1) {
        const int unit = std::countr_zero(live);
        const float share = slope * output[unit];
        gradient.second_bias[unit] += share;
        add(gradient.second[unit], pass.first, share);
        add(slopes, second[unit], share);
    }
    for (int unit = 0; unit < ending::units; ++unit) slopes[unit] = pass.first[unit] > 0 ? slopes[unit] : 0;
    for (const int input : pass.inputs) add(gradient.first[input], slopes);
}

}  // namespace korol::trainer
