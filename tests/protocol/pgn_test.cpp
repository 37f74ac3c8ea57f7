#include <boost/test/unit_test.hpp>

#include "protocol/language/phrases/fen.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "tests/support/readings.hpp"

namespace korol::test {

BOOST_AUTO_TEST_SUITE(pgn_suite)

BOOST_AUTO_TEST_CASE(a_result_ends_a_game_however_it_is_spelled_or_placed) {
    for (const auto& [spelling, result] : {std::pair{"1-0", "1-0"},
                                           {"0 - 1", "0-1"},
                                           {"1 : 0", "1-0"},
                                           {"1/2 - 1/2", "1/2-1/2"},
                                           {"0.5-0.5", "1/2-1/2"},
                                           {"0,5:0,5", "1/2-1/2"},
                                           {"\u00bd \u2013 \u00bd", "1/2-1/2"},
                                           {"1/2", "1/2-1/2"},
                                           {"-:+", "0-1"},
                                           {"1/2-0", "1/2-0"}}) {
        for (const std::string_view layout :
             {"1. d4 {0}\n1. d4", "1. d4 {0} {0}\n\n{0}\n\n1. d4", "1. d4 $1{0} 1. d4", "1. d4 {0}1. d4"})
            check_files({{fmt::format(fmt::runtime(layout), spelling),
                          fmt::format("{0} <Result={1}> | {0}", after_d4, result)}});
    }
    for (const std::string result : {"1-0", "0-1", "1/2-1/2"})
        check_files({{"1. d4" + result, fmt::format("{} <Result={}>", after_d4, result)}});
}

BOOST_AUTO_TEST_CASE(a_last_castling_sign_that_repeats_the_result_tag_is_that_result) {
    const std::string tags = "[Result \"0-0\"] [FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"] ";
    const std::string castled = "4k3/8/8/8/8/8/8/5RK1 b - - 1 1 <Result=0-0>";
    check_files({
        {tags + "0-0", "4k3/8/8/8/8/8/8/4K2R w K - 0 1 <Result=0-0>"},
        {tags + "0-0 0-0", castled},
        {tags + "0-0 *", castled},
        {tags + "1. 0-0", castled, &say::game_cut_short},
    });
}

BOOST_AUTO_TEST_CASE(text_without_a_move_or_a_tag_is_no_game) {
    const std::string two = after_d4 + " | " + after_d4;
    check_files({
        {"1. d4 *\n\n* * *\n-----\n\n1. d4 *", two},
        {"[pgn]1. d4[/pgn]\n[PGN height=3]\n1. d4 *[/PGN]", two},
        {"[pgn \"a\"]\n[PGN_url \"b\"]\n1. d4 *", fmt::format("{} <pgn=a> <PGN_url=b>", after_d4)},
        {"1. d4 *\nGame 2 :)\n1. d4 *", two, &say::skipped_title},
        {"1. d4 *\n\n1. Introduction\n\n1. d4 *", two, &say::skipped_title},
        {"1. d4 * White resigns\n1. d4 *", two, &say::skipped_title},
        {"1. d4 *\nSicilian: 1. e4 c5\n1. d4 *", two, &say::skipped_title},
        {"1. d4 *\nSecond game: 1. d4 *", two, &say::skipped_title},
        {"1. d4\n\nGame 2\n\n1. d4", two, &say::skipped_text},
        {"[Event \"?\"]\nA friendly game\n[Site \"?\"]\n1. d4 *", after_d4, &say::skipped_text},
    });
}

BOOST_AUTO_TEST_CASE(games_are_parted_where_the_next_starts) {
    check_files({
        {"0. Nf3 Nf6\n1. Ng1 Ng8 2. Nf3 Nf6", "rnbqkb1r/pppppppp/5n2/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 6 4"},
        {"1. Nf3\n1. Nf6", knights_out},
        {"1. Nf3 Nf6\n1 d4", knights_out + " | " + after_d4},
        {"1. d4 d5 2. N f3", "refused", &say::not_a_move},
        {"1. d4\n1. d4", after_d4 + " | " + after_d4},
        {"[Round \"1\"]\n\n[Round \"2\"] 1. d4", to_fen(Diagram::start()) + " <Round=1> | " + after_d4 + " <Round=2>"},
        {"[Event \"?\"]\n[Event \"?\"]\n1. d4", after_d4},
        {"1. Nf3 {as in\n[Event \"Cup\"]\n1. e4 1-0\n} Nf6", knights_out},
        {"1. Nf3 (\n1. e4 1-0) Nf6", knights_out},
        {"1. e4 {open 1-0 [Round \"2\"] 1. d4 {shut} *", "refused | " + after_d4 + " <Round=2>",
         &say::comment_never_closed},
        {"1. e4 (1. c4 e5 *\n1. d4 *", "refused | " + after_d4, &say::variation_never_closed},
        {"1. e4 e5 1-0 2. Nf3 1-0\n1. d4 *", "refused | " + after_d4, &say::moves_after_result},
        {"1. d4 *\n\n12. Nf3 *", after_d4 + " | refused", &say::moves_without_start},
    });
}

BOOST_AUTO_TEST_CASE(what_may_have_changed_a_game_gets_a_warning) {
    check_files({
        {"[Round \"1]\n1. d4", after_d4 + " <Round=1>", &say::tag_has_slip},
        {"[FEN: \"" + kings + "\"]", kings, &say::tag_has_slip},
        {"Round \"1\"]\n1. d4", after_d4 + " <Round=1>", &say::tag_has_slip},
        {"[Site \"?\"] [Round 1] 1. d4", after_d4 + " <Round=1>", &say::tag_has_slip},
        {"1. d4 {open d5 2. c4 {shut} *", after_d4, &say::comment_holds_brace},
        {"[Result \"1-0\"] 1. d4 0-1", after_d4 + " <Result=1-0>", &say::results_differ},
        {"[Result \"1-0\"] 1. d4", after_d4 + " <Result=1-0>", &say::game_cut_short},
        {"[Site \"?\"] 7. d4 *", after_d4, &say::move_numbers_jump},
    });
}

BOOST_AUTO_TEST_CASE(old_spellings_of_moves_are_read) {
    const std::string start = "[Variant \"Regular\"] [FEN \"7k/4P3/8/3pP3/8/8/8/K7 w - d6 0 1\"] 1. ";
    for (const char* move : {"e8(N)", "e8=(N)", "e8N", "e8/N"})
        check_files({{start + move, "4N2k/8/8/3pP3/8/8/8/K7 b - - 0 1 <Variant=Regular>"}});
    for (const char* move : {"exd6ep", "exd6e.p.", "exd6 e.p.", "exd6ep!", "exd6(ep)"})
        check_files({{start + move, "7k/4P3/3P4/8/8/8/8/K7 b - - 0 1 <Variant=Regular>"}});
}

BOOST_AUTO_TEST_CASE(what_says_nothing_changes_nothing) {
    check_files({{"1. d4.", after_d4},
                 {"1. Nf3!. Nf6. *", knights_out},
                 {"1. d4 <> 2. -- <> *", "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 3 3"},
                 {"[FEN \"\"]\n1. d4", after_d4},
                 {"[SetUp \"0\"]\n[FEN \"?\"]\n1. d4", after_d4}});
    BOOST_TEST(read_entries("[FEN \"\"]\n[SetUp \"1\"]\n1. d4").front().is_refused());
}

BOOST_AUTO_TEST_CASE(castling_that_only_chess960_allows_names_the_option) {
    check_files({{"[FEN \"4k3/8/8/8/8/8/8/RK6 w Q - 0 1\"] 1. O-O-O", "refused", &say::may_be_chess960}});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
