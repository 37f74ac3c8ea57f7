// The network's forward pass in one tier: see engine/cpu/target.hpp. It is all integers, so all give the same score.

#include "engine/base/small_list.hpp"
#include "engine/cpu/target.hpp"
#include "engine/eval/evaluator.hpp"

KOROL_BEGIN_TIER
namespace korol {
namespace {

using Shorts = std::int16_t __attribute__((vector_size(8 * KOROL_LANES)));
using Ints = std::int32_t __attribute__((vector_size(sizeof(Shorts))));

constexpr int vectors_per_row = sizeof(nnue::Network::Row) / sizeof(Shorts);
/// So many stay in registers while the inputs are added to them.
constexpr int tile_size = 8;
static_assert(vectors_per_row % tile_size == 0);

const Shorts* vectors_of(const nnue::Network::Row& row) { return reinterpret_cast<const Shorts*>(row.data()); }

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

/// The inputs that have changed between two boards, for each side.
struct InputChanges {
    ByColor<SmallList<const Shorts*, 64>> removed, added;

    InputChanges(const Board& before, const Board& now, const nnue::Network& network) {
        SquareSet changed = before.men(Color::white) ^ now.men(Color::white);
        for (const Role role : roles) changed |= before.men(role) ^ now.men(role);
        const ByColor<nnue::Perspective> views{nnue::Perspective{Color::white, now.king(Color::white)},
                                               nnue::Perspective{Color::black, now.king(Color::black)}};
        const auto list = [&](const Board& board, auto& rows) {
            for (const Square square : board.occupied() & changed) {
                for (const Color side : colors)
                    rows[side].push_back(vectors_of(network.hidden[views[side].input(board.piece_on(square), square)]));
            }
        };
        list(before, removed);
        list(now, added);
    }
};

/// Brings one side's sums up to date, and returns their share of the output.
int update_and_weigh(nnue::Network::Row& sums, const InputChanges& changes, Color side, const Shorts* weights) {
    auto* const stored = reinterpret_cast<Shorts*>(sums.data());
    const Shorts zero{};
    const Shorts one = zero + nnue::hidden_one;
    Ints total{};
    for (int first = 0; first < vectors_per_row; first += tile_size) {
        std::array<Shorts, tile_size> tile;
        for (int i = 0; i < tile_size; ++i) tile[i] = stored[first + i];
        for (const Shorts* row : changes.removed[side]) {
            for (int i = 0; i < tile_size; ++i) tile[i] -= row[first + i];
        }
        for (const Shorts* row : changes.added[side]) {
            for (int i = 0; i < tile_size; ++i) tile[i] += row[first + i];
        }
        for (int i = 0; i < tile_size; ++i) {
            stored[first + i] = tile[i];
            const Shorts positive = tile[i] > zero ? tile[i] : zero;
            const Shorts clipped = positive < one ? positive : one;
            // Times its weight a unit fits in 16 bits, which its square would not.
            total += multiply_and_add(clipped * weights[first + i], clipped);
        }
    }
    int sum = 0;
    for (std::size_t i = 0; i < sizeof(Ints) / sizeof(int); ++i) sum += total[i];
    return sum;
}

[[gnu::flatten]] Score evaluate(const Position& position, Evaluator& evaluator) {
    using namespace nnue;
    const Network& network = evaluator.network;
    const Board& board = position.board();
    Evaluator::Accumulator& accumulator = evaluator.accumulator_for(board);
    const InputChanges changes{accumulator.board, board, network};
    accumulator.board = board;

    const int bucket = output_bucket(board.occupied().size());
    std::int64_t output = std::int64_t{network.output_bias[bucket]} * hidden_one;
    for (const Color side : colors) {
        const Shorts* weights = vectors_of(network.output[bucket][int{side != position.turn()}]);
        output += update_and_weigh(accumulator.sums[side], changes, side, weights);
    }
    const std::int64_t score = output * output_scale / (std::int64_t{hidden_one} * hidden_one * output_one);
    return static_cast<Score>(std::clamp<std::int64_t>(score, -max_evaluation, max_evaluation));
}

}  // namespace
}  // namespace korol
KOROL_END_TIER

namespace korol {

extern const EvaluationKernel KOROL_KERNEL;
constinit const EvaluationKernel KOROL_KERNEL{evaluate};

}  // namespace korol
