#include "engine/cpu/perft.hpp"

#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "tests/support/samples.hpp"

namespace korol {

extern const Kernels eight_lane_kernels;

namespace test {
namespace {

std::vector<const Kernels*> runnable_kernels() {
    std::vector<const Kernels*> all{&eight_lane_kernels};
    for (const Tier tier : tiers) {
        if (tier <= best_tier()) all.push_back(&kernels(tier));
    }
    return all;
}

std::uint64_t plain_count(const Position& position, int depth) {
    if (depth == 1) return legal_moves(position).size();
    std::uint64_t leaves = 0;
    for (const Move played : legal_moves(position)) leaves += plain_count(position.after(played), depth - 1);
    return leaves;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(perft_suite)

BOOST_AUTO_TEST_CASE(the_start_position_has_its_known_counts) {
    const std::vector<std::uint64_t> known{1, 20, 400, 8902, 197281, 4865609};
    for (const Kernels* tier : runnable_kernels()) {
        for (int depth = 0; depth < std::ssize(known); ++depth)
            BOOST_TEST(tier->count_leaves(Position::start(), depth) == known[depth]);
    }
}

BOOST_AUTO_TEST_CASE(every_tier_matches_the_plain_generator) {
    Rng rng{5};
    for (int i = 0; i < cases(20000); ++i) {
        const Position position = scattered_position(rng);
        const int depth = i % 8 == 0 ? 3 : 2;
        const std::uint64_t expected = plain_count(position, depth);
        for (const Kernels* tier : runnable_kernels()) {
            if (tier->count_leaves(position, depth) != expected)
                BOOST_FAIL(to_fen(position.diagram()) << " at depth " << depth);
        }
    }
    BOOST_TEST(runnable_kernels().size() >= 2);
}

BOOST_AUTO_TEST_CASE(threads_share_the_work_and_stop_ends_it) {
    BOOST_TEST(total_leaves(divide(Position::start(), 5, best_tier(), 3, std::atomic{false}).value()) == 4865609);
    BOOST_TEST(!divide(Position::start(), 30, best_tier(), 2, std::atomic{true}));
}

BOOST_AUTO_TEST_CASE(every_tier_evaluates_alike) {
    Rng rng{6};
    for (int i = 0; i < 300; ++i) {
        const Position position = scattered_position(rng);
        std::set<Score> scores;
        for (const Kernels* tier : runnable_kernels()) {
            Evaluator evaluator;
            scores.insert(tier->evaluate(position, evaluator));
        }
        BOOST_TEST(scores.size() == 1);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace test
}  // namespace korol
