#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <string_view>

#include "engine/chess/board.hpp"

// The shape of the efficiently updatable neural network (NNUE), which the engine and its trainer share.

namespace korol::embedded {
/// The bytes of the two files of weights.
extern const std::string_view network, ending_network;
}  // namespace korol::embedded

namespace korol::nnue {

/// With up to so many men, the network of endings takes its place.
inline constexpr int ending_men = 10;

/// One for each kind of man on each square.
inline constexpr int inputs = 2 * 6 * 64;
/// Of the one hidden layer, for each side.
inline constexpr int units = 256;
inline constexpr int output_buckets = 6;

/// A side sees the board from its own end, and mirrored so that its king is on the queen's side.
class Perspective {
public:
    constexpr Perspective(Color side, Square king)
        : side_(side), flip_(56 * index(side) + (is_mirrored(king) ? 7 : 0)) {}

    static constexpr bool is_mirrored(Square king) { return file_of(king) >= 4; }

    [[nodiscard]] constexpr int input(Piece piece, Square square) const {
        return (6 * int{piece.color != side_} + index(piece.role)) * 64 + (index(square) ^ flip_);
    }

private:
    Color side_;
    int flip_;
};

/// The same units mean different things as the board empties. Requires more than `ending_men`.
constexpr int output_bucket(int men) { return std::min((men - ending_men) / 4, output_buckets - 1); }

template <class Weight, class Bias>
struct Layers {
    struct alignas(64) Row : std::array<Weight, units> {};

    std::array<Row, inputs> hidden;
    Row hidden_bias;
    /// For the units of the side to move, and then for the other side's.
    std::array<std::array<Row, 2>, output_buckets> output;
    alignas(64) std::array<Bias, output_buckets> output_bias;
};

// What 1 is in each layer's integers. A unit is clipped to between 0 and 1, and then squared.
inline constexpr int hidden_one = 255;
inline constexpr int output_one = 64;
/// The evaluation when the output is 1. That multiplies the odds of winning by e.
inline constexpr int output_scale = 150;

// No weight is larger, so that nothing overflows even with a man on every square.
inline constexpr int max_hidden_weight = std::numeric_limits<std::int16_t>::max() / (64 + 1);
inline constexpr int max_output_weight = 127;
static_assert(hidden_one * max_output_weight <= std::numeric_limits<std::int16_t>::max());
static_assert(std::int64_t{units} * hidden_one * hidden_one * max_output_weight <= std::numeric_limits<int>::max());

/// A network's file is these very bytes. In the output's bias, 1 is `hidden_one * output_one`.
using Network = Layers<std::int16_t, std::int32_t>;

bool is_within_limits(const Network& network);

/// The file network.nnue, which is built in.
const Network& trained();

}  // namespace korol::nnue
