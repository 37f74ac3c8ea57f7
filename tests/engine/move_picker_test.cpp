#include <boost/test/unit_test.hpp>
#include <memory>

// The picker is part of a kernel, and this is its narrowest build.
#define KOROL_LANES 2
#include "engine/search/tree/move_picker.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {

BOOST_AUTO_TEST_SUITE(move_picker_suite)

BOOST_AUTO_TEST_CASE(it_hands_out_each_legal_move_once_whatever_the_hints_are) {
    Rng rng{8};
    const auto history = std::make_unique<History>();
    const HashTable table{1};
    ContinuationHistory* const earlier = &history->null_continuation();
    for (int i = 0; i < cases(500); ++i) {
        const Position position = i % 2 == 0 ? scattered_position(rng) : random_game(rng, rng.below(120));
        const MoveList legal = legal_moves(position);
        const auto hint = [&] {
            // A hash table can offer any move at all. Those of twelve bits are plain.
            const int bits = rng.one_in(2) ? 12 : 16;
            return legal.empty() || rng.one_in(3)
                       ? std::bit_cast<Move>(static_cast<std::uint16_t>(rng.below(1 << bits)))
                       : rng.pick(legal);
        };
        const ThreatMap threats = ThreatMap::of(position);
        const MovePicker::Hints hints{hint(), hint(), {earlier, earlier, earlier}, &threats};
        MovePicker picker{position, *history, table, hints};
        std::vector<Move> picked;
        while (const Move move = picker.next()) {
            picked.push_back(move);
            history->update_quiet(mover(position, move), move, hints.context, threats.all, rng.between(-9000, 9000));
        }
        BOOST_TEST(std::ranges::is_permutation(picked, legal), to_fen(position.diagram()));
    }
}

BOOST_AUTO_TEST_CASE(candidates_come_out_from_the_best_down) {
    Rng rng{9};
    for (int size = 0; size < 64; ++size) {
        Candidates candidates;
        std::vector<int> scores, taken;
        for (int i = 0; i < size; ++i) {
            scores.push_back(rng.pick(std::array{-32768, -1, 0, 1, 32767, rng.between(-999, 999)}));
            candidates.add({Square::a1, static_cast<Square>(i + 1)}, scores.back());
        }
        for (candidates.close(); !candidates.empty();) taken.push_back(candidates.take_best().score);
        std::ranges::sort(scores, std::greater{});
        BOOST_TEST(taken == scores, boost::test_tools::per_element());
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
