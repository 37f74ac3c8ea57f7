#include "engine/perft/perft.hpp"
#include "engine/analysis/perft_stats.hpp"

#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "tests/support/kernels.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

const std::atomic<bool> never{false};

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
    for (const PerftKernel* tier : runnable(eight_lane_perft, perft_kernel)) {
        for (int depth = 0; depth < std::ssize(known); ++depth)
            BOOST_TEST(tier->count_leaves(Position::start(), depth, never) == known[depth]);
    }
}

BOOST_AUTO_TEST_CASE(every_tier_matches_the_plain_generator) {
    Rng rng{5};
    for (int i = 0; i < cases(20000); ++i) {
        const Position position = scattered_position(rng);
        // Only from depth 3 on is more than one lane busy with parents.
        const int depth = i % 8 == 0 ? 3 : i % 8 == 1 ? 1 : 2;
        const std::uint64_t expected = plain_count(position, depth);
        for (const PerftKernel* tier : runnable(eight_lane_perft, perft_kernel)) {
            if (tier->count_leaves(position, depth, never) != expected)
                BOOST_FAIL(to_fen(position.diagram()) << " at depth " << depth);
        }
    }
    constexpr std::array names{"baseline", "baseline and avx2", "baseline, avx2 and avx512"};
    BOOST_TEST_MESSAGE("tiers run: " << names[static_cast<std::size_t>(best_tier())]);
    BOOST_TEST(runnable(eight_lane_perft, perft_kernel).size() >= 2);
}

BOOST_AUTO_TEST_CASE(threads_share_the_work_and_stop_ends_it) {
    BOOST_TEST(total_leaves(divide(Position::start(), 5, {.threads = 3}, std::atomic{false}).value()) == 4865609);
    BOOST_TEST(!divide(Position::start(), 30, {.threads = 2}, std::atomic{true}));
}

BOOST_AUTO_TEST_CASE(a_table_changes_no_count_on_any_tier) {
    for (const PerftKernel* tier : runnable(eight_lane_perft, perft_kernel)) {
        Rng rng{6};
        PerftTable table{1};
        for (int i = 0; i < cases(300); ++i) {
            const Position position = scattered_position(rng);
            const int depth = i % 5;
            if (tier->count_leaves_hashed(position, depth, table, never) != tier->count_leaves(position, depth, never))
                BOOST_FAIL(to_fen(position.diagram()) << " at depth " << depth);
        }
        BOOST_TEST(tier->count_leaves_hashed(Position::start(), 5, table, never) == 4865609);
    }
}

BOOST_AUTO_TEST_CASE(a_table_tells_apart_positions_that_differ_in_one_thing) {
    PerftTable table{1};
    const PerftKernel& tier = perft_kernel(best_tier());
    for (const char* fen : {"4k3/8/8/3pP3/8/8/8/R3K3 w", "4k3/8/8/3pP3/8/8/8/R3K3 b", "4k3/8/8/3pP3/8/8/8/R3K3 w Q",
                            "4k3/8/8/3pP3/8/8/8/R3K3 w - d6", "4k3/8/8/3pP3/8/8/8/Q3K3 w", "4k3/8/8/3pP3/8/8/8/B3K3 w",
                            "4k3/8/8/3pP3/8/8/8/N3K3 w", "4k3/8/8/3pN3/8/8/8/N3K3 w", "4k3/8/8/3pP3/8/8/8/K3N3 w",
                            "4k3/8/8/3pP3/8/8/8/n3K3 w", "4K3/8/8/3Pp3/8/8/8/r3k3 b"}) {
        for (const int depth : {2, 3, 4})
            BOOST_TEST(
                tier.count_leaves_hashed(playable(fen), depth, table, never) == plain_count(playable(fen), depth), fen);
    }
}

BOOST_AUTO_TEST_CASE(a_stopped_count_leaves_nothing_wrong_in_the_table) {
    PerftTable table{1};
    const PerftKernel& tier = perft_kernel(best_tier());
    tier.count_leaves_hashed(Position::start(), 4, table, std::atomic{true});
    BOOST_TEST(tier.count_leaves_hashed(Position::start(), 4, table, never) == 197281);
}

BOOST_AUTO_TEST_CASE(a_crowded_table_changes_no_count) {
    Rng rng{7};
    PerftTable table{1};
    for (int i = 0; i < 12; ++i) {
        // Few men transpose often. Every depth shares the table.
        const Position position =
            playable(rng.pick(std::array{"4k3/4p3/8/3P4/8/8/8/R3K2R w KQ", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w"}));
        const int depth = rng.between(1, 6);
        const auto hashed = divide(position, depth, {.threads = 2, .table = &table}, std::atomic{false}).value();
        BOOST_TEST(total_leaves(hashed) == perft_kernel(best_tier()).count_leaves(position, depth, never));
    }
}

BOOST_AUTO_TEST_CASE(a_count_never_wraps_round) {
    BOOST_TEST(add_leaves(too_many_leaves - 2, 1) == too_many_leaves - 1);
    BOOST_TEST(add_leaves(UINT64_MAX, 1) == too_many_leaves);
    const MoveCount half{Move::none(), std::uint64_t{1} << 63};
    BOOST_TEST(total_leaves({half, half, half}) == too_many_leaves);
}

BOOST_AUTO_TEST_CASE(an_entry_answers_only_to_its_whole_key) {
    PerftTable table{1};
    const PerftTable::WideKey key{scramble(1), scramble(2)};
    table.store(key, 8902);
    BOOST_TEST(table.probe(key) == 8902);
    for (int bit = 0; bit < 64; ++bit) BOOST_TEST(table.probe({key.low, key.high ^ Key{1} << bit}) == 0);
    for (int bit = 0; bit < 24; ++bit) BOOST_TEST(table.probe({key.low ^ Key{1} << bit, key.high}) == 0);
    table.store({1, 1}, std::uint64_t{1} << 40);
    BOOST_TEST(table.probe({1, 1}) == 0);
}

BOOST_AUTO_TEST_CASE(a_table_widens_as_far_as_it_can_and_never_narrows) {
    PerftTable table{20};
    table.reserve(1e100);
    // Its bucket is the last.
    const PerftTable::WideKey key{~Key{0}, 1};
    table.store(key, 20);
    table.reserve(0);
    BOOST_TEST(table.probe(key) == 20);
}

BOOST_AUTO_TEST_CASE(the_last_ply_is_sorted_as_in_the_published_tables) {
    const auto listed = [](const Position& position, int depth) {
        const auto [nodes, captures, passing, castles, promotions, checks, discovered, doubles, mates] =
            perft_stats(position, depth, 2);
        return std::vector{nodes, captures, passing, castles, promotions, checks, discovered, doubles, mates};
    };
    using Counts = std::vector<std::uint64_t>;
    const Position kiwipete = playable("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq");
    BOOST_TEST((listed(kiwipete, 1) == Counts{48, 8, 0, 2, 0, 0, 0, 0, 0}));
    BOOST_TEST((listed(kiwipete, 4) == Counts{4085603, 757163, 1929, 128013, 15172, 25523, 42, 6, 43}));
    BOOST_TEST((listed(Position::start(), 5) == Counts{4865609, 82719, 258, 0, 0, 27351, 6, 0, 347}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
