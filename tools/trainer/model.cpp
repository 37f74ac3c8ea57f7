#include "tools/trainer/model.hpp"

#include "engine/base/small_list.hpp"
#include "engine/chess/geometry.hpp"
#include "tools/trainer/loss.hpp"
#include "tools/trainer/vectors.hpp"

namespace korol::trainer {
namespace {

using nnue::units;
using Row = Model::Row;

constexpr Objective objective{.outlook_share = 0.3F, .large_error = 0.06F};

/// What the forward pass leaves for the backward one. White is to move in every sample.
struct ForwardPass {
    /// Clipped, but not yet squared.
    ByColor<Row> clipped;
    ByColor<SmallList<int, 32>> inputs;
    int bucket;
    float evaluation;

    ForwardPass(const Model& model, const Sample& sample) : bucket(nnue::output_bucket(sample.occupied.size())) {
        list_inputs(sample);
        float output = model.output_bias[bucket];
        for (const Color side : colors) {
            Row sums = model.hidden_bias;
            for (const int input : inputs[side]) add(sums, model.hidden[input]);
            for (int unit = 0; unit < units; ++unit) {
                const float value = clipped[side][unit] = std::min(std::max(sums[unit], 0.0F), 1.0F);
                output += value * value * model.output[bucket][index(side)][unit];
            }
        }
        evaluation = output * nnue::output_scale;
    }

    void list_inputs(const Sample& sample) {
        ByColor<Square> kings{};
        sample.for_each_man([&](Piece piece, Square square) {
            if (piece.role == Role::king) kings[piece.color] = square;
        });
        sample.for_each_man([&](Piece piece, Square square) {
            for (const Color side : colors)
                inputs[side].push_back(nnue::Perspective{side, kings[side]}.input(piece, square));
        });
    }
};

/// Sets each value of `to` to `convert(value, one)`, where `one` is what 1 is among that layer's integers.
void convert_layers(const auto& from, auto& to, auto convert) {
    const auto convert_row = [&](const auto& values, auto& results, int one) {
        for (std::size_t i = 0; i < values.size(); ++i) results[i] = convert(values[i], static_cast<float>(one));
    };
    for (int input = 0; input < nnue::inputs; ++input)
        convert_row(from.hidden[input], to.hidden[input], nnue::hidden_one);
    convert_row(from.hidden_bias, to.hidden_bias, nnue::hidden_one);
    for (int bucket = 0; bucket < nnue::output_buckets; ++bucket) {
        for (const int half : {0, 1}) convert_row(from.output[bucket][half], to.output[bucket][half], nnue::output_one);
    }
    convert_row(from.output_bias, to.output_bias, nnue::hidden_one * nnue::output_one);
}

/// Where the network can see such a man. White is the side whose view it is.
SquareSet area_of(Piece piece) {
    SquareSet area;
    for (const Square square : SquareSet::all()) {
        const bool is_barred = piece.role == Role::pawn
                                   ? rank_of(square) % 7 == 0
                                   : piece == Piece{Color::white, Role::king} && nnue::Perspective::is_mirrored(square);
        if (!is_barred) area |= square;
    }
    return area;
}

/// A bishop's neighbours are of its own colour.
SquareSet neighbours(Role role, Square square) {
    return role == Role::bishop ? bishop_attacks(square, SquareSet::all()) : rook_attacks(square, SquareSet::all());
}

}  // namespace

std::unique_ptr<Model> Model::random(Rng rng) {
    auto model = std::make_unique<Model>();
    const auto fill = [&](Row& row) {
        for (float& weight : row) weight = static_cast<float>(rng.between(-1000, 1000)) / 20'000;
    };
    for (Row& row : model->hidden) fill(row);
    // Every unit starts alive, and all buckets alike, so that what one teaches a unit is of use to the others.
    model->hidden_bias.fill(0.2F);
    for (Row& row : model->output[0]) fill(row);
    model->output.fill(model->output[0]);
    return model;
}

std::unique_ptr<Model> Model::from(const nnue::Network& network) {
    auto model = std::make_unique<Model>();
    convert_layers(network, *model, [](int value, float one) { return static_cast<float>(value) / one; });
    return model;
}

std::unique_ptr<nnue::Network> Model::quantised() const {
    auto network = std::make_unique<nnue::Network>();
    convert_layers(*this, *network,
                   [](float value, float one) { return static_cast<std::int16_t>(std::lround(value * one)); });
    return network;
}

void Model::smooth(float share) {
    const auto pull_together = [&](Row& one, Row& other) {
        for (int unit = 0; unit < units; ++unit) {
            const float step = share * (other[unit] - one[unit]);
            one[unit] += step;
            other[unit] -= step;
        }
    };
    // From here, a square's input is simply the square's.
    constexpr nnue::Perspective view{Color::white, square_at(0, 0)};
    for (const Color side : colors) {
        for (const Role role : roles) {
            const Piece piece{side, role};
            const SquareSet area = area_of(piece);
            for (const Square square : area) {
                for (const Square next : neighbours(role, square) & area) {
                    if (next > square)
                        pull_together(hidden[view.input(piece, square)], hidden[view.input(piece, next)]);
                }
            }
        }
    }
}

float Model::loss(const Sample& sample) const {
    return objective.loss(ForwardPass{*this, sample}.evaluation, sample).value;
}

void Model::add_gradient(const Sample& sample, Model& gradient) const {
    const ForwardPass pass{*this, sample};
    const float slope = objective.loss(pass.evaluation, sample).slope;
    gradient.output_bias[pass.bucket] += slope;
    for (const Color side : colors) {
        Row slopes;
        for (int unit = 0; unit < units; ++unit) {
            const float value = pass.clipped[side][unit];
            gradient.output[pass.bucket][index(side)][unit] += slope * value * value;
            slopes[unit] = 2 * slope * output[pass.bucket][index(side)][unit] * (value < 1 ? value : 0);
        }
        add(gradient.hidden_bias, slopes);
        for (const int input : pass.inputs[side]) add(gradient.hidden[input], slopes);
    }
}

}  // namespace korol::trainer
