#include <boost/test/unit_test.hpp>

#include "protocol/commands/repertoire.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/language/phrases/session.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/texts.hpp"

namespace korol::test {
namespace {

/// In a thousand, after those moves. An empty move stands for leaving the repertoire.
int times_picked(const Repertoire& repertoire, int elo, std::string_view moves, std::string_view wanted) {
    Position position = Position::start();
    for (const std::string_view text : split_words(moves)) position.play(move(position, text));
    const Move expected = wanted.empty() ? Move::none() : move(position, wanted);
    Rng rng{1};
    int times = 0;
    for (int i = 0; i < 1000; ++i) times += int{repertoire.pick(position, elo, rng) == expected};
    return times;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(repertoire_suite)

BOOST_AUTO_TEST_CASE(every_built_in_move_is_legal_and_no_shares_pass_a_hundred) {
    const auto repertoire = Repertoire::compile(embedded::repertoire);
    BOOST_TEST(static_cast<bool>(repertoire), (repertoire ? "" : words(repertoire.error())));
}

BOOST_AUTO_TEST_CASE(a_mistake_names_its_line) {
    BOOST_TEST(says(Repertoire::compile("# x\n1. e4: e4 1/1/1").error(), say::illegal_move, "line 2"));
    for (const std::string_view shares : {"60/0/0", "1/1", "1/x/1", "-1/0/0"}) {
        const auto repertoire = Repertoire::compile(": e4 50/50/50, d4 " + std::string{shares});
        BOOST_TEST(says(repertoire.error(), say::option_out_of_range, "line 1"), shares);
    }
}

BOOST_AUTO_TEST_CASE(a_share_goes_by_the_rating_and_the_rest_is_left_to_the_search) {
    const Repertoire repertoire = *Repertoire::compile("1. Nf3 d5 2. d4: e6 100/20/0, c5 0/0/100");
    for (const auto& [elo, share] :
         {std::pair{400, 1000}, {600, 1000}, {1000, 600}, {1400, 200}, {1800, 100}, {2850, 0}})
        BOOST_TEST(std::abs(times_picked(repertoire, elo, "d4 d5 Nf3", "e6") - share) < 40, elo);
    BOOST_TEST(std::abs(times_picked(repertoire, 1400, "d4 d5 Nf3", "") - 800) < 40);
    BOOST_TEST(times_picked(repertoire, 1400, "d4", "") == 1000);
}

BOOST_AUTO_TEST_CASE(beginners_raid_with_the_queen_and_masters_do_not) {
    BOOST_TEST(times_picked(Repertoire::built_in(), 600, "e4 e5", "Qh5") > 80);
    BOOST_TEST(times_picked(Repertoire::built_in(), 2200, "e4 e5", "Qh5") == 0);
    BOOST_TEST(times_picked(Repertoire::built_in(), 800, "e4 e5 Nf3 Nc6 Bc4 Nf6", "Ng5") > 300);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
