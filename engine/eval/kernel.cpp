// The networks' forward passes in one tier: see engine/cpu/target.hpp. It is all integers, so all give the same score.

#include <cstring>

#include "engine/base/small_list.hpp"
#include "engine/cpu/target.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/eval/fortress.hpp"

KOROL_BEGIN_TIER
namespace korol {
namespace {

using Shorts = std::int16_t __attribute__((vector_size(8 * KOROL_LANES)));
using Ints = std::int32_t __attribute__((vector_size(sizeof(Shorts))));

constexpr int vectors_per_row = sizeof(nnue::Network::Row) / sizeof(Shorts);
/// So many of each side stay in registers while the inputs are added to them. AVX-512 has twice the registers.
constexpr int tile_size = KOROL_LANES == 8 ? 8 : 4;
static_assert(vectors_per_row % tile_size == 0);

const Shorts* vectors_of(const auto& row) { return reinterpret_cast<const Shorts*>(row.data()); }

int sum_of(Ints values) {
    int sum = 0;
    for (std::size_t i = 0; i < sizeof(Ints) / sizeof(int); ++i) sum += values[i];
    return sum;
}

/// Each is the sum of two neighbouring products.
Ints multiply_and_add(Shorts a, Shorts b) {
#if defined(KOROL_AVX512)
    return reinterpret_cast<Ints>(_mm512_madd_epi16(reinterpret_cast<__m512i>(a), reinterpret_cast<__m512i>(b)));
#elif defined(KOROL_AVX2)
    return reinterpret_cast<Ints>(_mm256_madd_epi16(reinterpret_cast<__m256i>(a), reinterpret_cast<__m256i>(b)));
#elif defined(__SSE2__) && KOROL_LANES == 2
    return reinterpret_cast<Ints>(_mm_madd_epi16(reinterpret_cast<__m128i>(a), reinterpret_cast<__m128i>(b)));
#else
    Ints sums{};
    for (std::size_t i = 0; i < sizeof(Shorts) / sizeof(a[0]); ++i) sums[i / 2] += a[i] * b[i];
    return sums;
#endif
}

/// The inputs that have changed between two boards, as each side sees them.
struct InputChanges {
    SmallList<ByColor<const Shorts*>, 64> removed, added;

    InputChanges(const Board& before, const Board& now, const nnue::Network& network) {
        SquareSet changed = before.men(Color::white) ^ now.men(Color::white);
        for (const Role role : roles) changed |= before.men(role) ^ now.men(role);
        const nnue::Perspective white{Color::white, now.king(Color::white)};
        const nnue::Perspective black{Color::black, now.king(Color::black)};
        const auto list = [&](const Board& board, auto& rows) {
            for (const Square square : board.occupied() & changed) {
                const Piece piece = board.piece_on(square);
                rows.push_back({vectors_of(network.hidden[white.input(piece, square)]),
                                vectors_of(network.hidden[black.input(piece, square)])});
            }
        };
        list(before, removed);
        list(now, added);
    }
};

/// Brings the sums up to date, and returns what they add to the output.
std::int64_t update_and_weigh(ByColor<nnue::Network::Row>& sums, const InputChanges& changes,
                              const ByColor<const Shorts*>& weights) {
    const auto stored = [&](Color side) { return reinterpret_cast<Shorts*>(sums[side].data()); };
    const Shorts zero{};
    const Shorts one = zero + nnue::hidden_one;
    ByColor<Ints> totals{};
    for (int first = 0; first < vectors_per_row; first += tile_size) {
        ByColor<std::array<Shorts, tile_size>> tiles;
        const auto for_each_vector = [&](auto work) {
            for (int i = 0; i < tile_size; ++i) work(tiles[Color::white][i], Color::white, first + i);
            for (int i = 0; i < tile_size; ++i) work(tiles[Color::black][i], Color::black, first + i);
        };
        for_each_vector([&](Shorts& sum, Color side, int i) { sum = stored(side)[i]; });
        for (const auto& rows : changes.removed)
            for_each_vector([&](Shorts& sum, Color side, int i) { sum -= rows[side][i]; });
        for (const auto& rows : changes.added)
            for_each_vector([&](Shorts& sum, Color side, int i) { sum += rows[side][i]; });
        for_each_vector([&](const Shorts& sum, Color side, int i) {
            stored(side)[i] = sum;
            const Shorts positive = sum > zero ? sum : zero;
            const Shorts clipped = positive < one ? positive : one;
            // Times its weight a unit fits in 16 bits, which its square would not.
            totals[side] += multiply_and_add(clipped * weights[side][i], clipped);
        });
    }
    return std::int64_t{sum_of(totals[Color::white])} + sum_of(totals[Color::black]);
}

std::int64_t evaluate_middlegame(const Position& position, Evaluator& evaluator) {
    using namespace nnue;
    const Network& network = *evaluator.networks.middlegame;
    const Board& board = position.board();
    Evaluator::Accumulator& accumulator = evaluator.accumulator_for(board);
    const InputChanges changes{accumulator.board, board, network};
    accumulator.board = board;

    const int bucket = output_bucket(board.occupied().size());
    const int turn = index(position.turn());
    const ByColor<const Shorts*> weights{vectors_of(network.output[bucket][turn]),
                                         vectors_of(network.output[bucket][1 - turn])};
    const std::int64_t output =
        std::int64_t{network.output_bias[bucket]} * hidden_one + update_and_weigh(accumulator.sums, changes, weights);
    return output * output_scale / (std::int64_t{hidden_one} * hidden_one * output_one);
}

std::int64_t evaluate_ending(const Position& position, const nnue::ending::Network& network) {
    using namespace nnue::ending;
    constexpr std::size_t half = sizeof(Network::Row) / sizeof(Shorts);
    std::array<Shorts, 2 * half> sums{};
    for_each_input(position.board(), position.turn(), [&](int input) {
        const Shorts* row = vectors_of(network.first[input]);
        for (std::size_t i = 0; i < half; ++i) {
            sums[i] += reinterpret_cast<Shorts>(reinterpret_cast<Ints>(row[i]) << 8) >> 8;
            sums[half + i] += row[i] >> 8;
        }
    });
    for (Shorts& sum : sums) sum = sum > Shorts{} ? sum : Shorts{};

    std::array<std::int32_t, units / 2> neighbours;
    std::memcpy(neighbours.data(), sums.data(), sizeof sums);
    std::array<Ints, sizeof(Network::Fan) / sizeof(Ints)> second;
    std::memcpy(second.data(), network.second_bias.data(), sizeof second);
    for (std::size_t pair = 0; pair < neighbours.size(); ++pair) {
        const auto both = reinterpret_cast<Shorts>(Ints{} + neighbours[pair]);
        for (std::size_t i = 0; i < second.size(); ++i)
            second[i] += multiply_and_add(both, vectors_of(network.second[pair])[i]);
    }

    const Ints ceiling = Ints{} + second_ceiling * unit_one;
    Ints total{};
    for (std::size_t i = 0; i < second.size(); ++i) {
        const Ints positive = (second[i] > Ints{} ? second[i] : Ints{}) / weight_one;
        total += (positive < ceiling ? positive : ceiling) * reinterpret_cast<const Ints*>(network.output.data())[i];
    }
    return std::int64_t{network.output_bias + sum_of(total)} * nnue::output_scale / (unit_one * weight_one);
}

[[gnu::flatten]] Score evaluate(const Position& position, Evaluator& evaluator) {
    const std::int64_t score = position.board().occupied().size() <= nnue::ending_men
                                   ? evaluate_ending(position, *evaluator.networks.ending)
                                   : evaluate_middlegame(position, evaluator);
    const Score most = faces_fortress(position) ? fortress_score : max_evaluation;
    return static_cast<Score>(std::clamp<std::int64_t>(score, -max_evaluation, most));
}

}  // namespace
}  // namespace korol
KOROL_END_TIER

namespace korol {

extern const EvaluationKernel KOROL_KERNEL;
constinit const EvaluationKernel KOROL_KERNEL{evaluate};

}  // namespace korol
