#include <boost/test/unit_test.hpp>

#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/help.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/move_reader.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/texts.hpp"

namespace korol::test {
namespace {

std::string in_ukrainian(const Message& message) { return (*language_named("uk", {}))->words(message); }

constexpr Man black_rook{{Color::black, Role::rook}, Square::e8};
constexpr Man black_knight{{Color::black, Role::knight}, Square::d2};

}  // namespace

BOOST_AUTO_TEST_SUITE(language_suite)

BOOST_AUTO_TEST_CASE(one_refusal_is_worded_in_two_languages) {
    const Error knight = read_move(playable("4r1k1/8/8/8/8/8/4N3/4K3 w"), "e2c3").error();
    BOOST_TEST(words(knight) == "\"e2c3\" is illegal: the knight on e2 is pinned to its king by the rook on e8");
    BOOST_TEST(in_ukrainian(knight).starts_with("хід \"e2c3\" неможливий: кінь на e2 зв'язаний турою на e8"));

    const Error rook = read_move(playable("4q1k1/8/8/8/8/8/4R3/4K3 w"), "e2d2").error();
    BOOST_TEST(in_ukrainian(rook).starts_with("хід \"e2d2\" неможливий: тура на e2 зв'язана ферзем на e8"));
}

BOOST_AUTO_TEST_CASE(a_count_picks_its_plural_form) {
    const MoveTexts moves{{"Kd1"}};
    BOOST_TEST(words(say::king_has_moves(1, moves)) == "The king has 1 move: Kd1.");
    BOOST_TEST(words(say::king_has_moves(21, moves)) == "The king has 21 moves: Kd1.");
    const std::vector<std::pair<Number, std::string>> table{{1, "1 хід"},     {3, "3 ходи"},  {5, "5 ходів"},
                                                            {12, "12 ходів"}, {21, "21 хід"}, {22, "22 ходи"}};
    for (const auto& [count, counted] : table)
        BOOST_TEST(in_ukrainian(say::king_has_moves(count, moves)) == "Король має " + counted + ": Крd1.");
}

BOOST_AUTO_TEST_CASE(a_verb_agrees_with_a_list) {
    const Message one = say::man_protected({black_rook}, Role::knight);
    const Message two = say::man_protected({black_knight, black_rook}, Role::rook);
    BOOST_TEST(words(one) == "the rook on e8 protects the knight there");
    BOOST_TEST(words(two) == "the knight on d2 and the rook on e8 protect the rook there");
    BOOST_TEST(in_ukrainian(one) == "коня на цьому полі захищає тура на e8");
    BOOST_TEST(in_ukrainian(two) == "туру на цьому полі захищають кінь на d2 і тура на e8");
}

BOOST_AUTO_TEST_CASE(a_translation_may_use_what_english_leaves_unused) {
    const Message hangs = say::about_man(black_knight, {say::man_hangs(black_knight)});
    BOOST_TEST(words(hangs) == "Black's knight on d2 is attacked and undefended.");
    BOOST_TEST(in_ukrainian(hangs) == "Чорний кінь на d2 під ударом і не захищений.");
    BOOST_TEST(in_ukrainian(say::man_hangs(black_rook)) == "під ударом і не захищена");
}

BOOST_AUTO_TEST_CASE(sides_and_wings_are_inflected) {
    BOOST_TEST(in_ukrainian(say::to_move(Color::black)) == "Хід чорних.");
    BOOST_TEST(in_ukrainian(say::castling_allowed(Wing::queen)) == "Довга рокіровка: так.");
}

BOOST_AUTO_TEST_CASE(a_usage_keeps_its_command_words_and_its_column) {
    BOOST_TEST(in_ukrainian(say::help_row({"load FILE [N]", 15}, say::help_quit)) == "load ФАЙЛ [N]  вийти");
}

BOOST_AUTO_TEST_CASE(an_untranslated_phrase_is_said_in_english) {
    static constexpr Phrase<Number> unknown{"{0} {0|ply|plies}"};
    BOOST_TEST(in_ukrainian(unknown(5)) == "5 plies");
}

BOOST_AUTO_TEST_CASE(a_users_text_is_never_a_pattern) {
    BOOST_TEST(words(say::with_advice(say::verbatim("{1}"), say::verbatim("{"))) == "{1}; {");
}

BOOST_AUTO_TEST_CASE(a_cause_is_found_at_any_depth) {
    const Message message = say::sorry(say::all_of({say::kings_touch, say::has_no_king(Color::black)}));
    BOOST_TEST(message.is(say::sorry));
    BOOST_TEST(!message.is(say::has_no_king));
    BOOST_TEST(message.find(say::has_kings) == nullptr);
    BOOST_REQUIRE(message.find(say::has_no_king) != nullptr);
    BOOST_TEST((std::get<Color>(message.find(say::has_no_king)->arguments()[0].value) == Color::black));
}

BOOST_AUTO_TEST_CASE(a_faulty_pattern_is_refused) {
    for (const std::string_view pattern : {"plain", "{0}{1}", "{^1:gen}", "{0/, / or }", "{1|a|b}"})
        BOOST_TEST(is_valid_pattern(pattern, 2), pattern);
    for (const std::string_view pattern : {"{2}", "{}", "{0", "{00}", "{0|a", "{0 }", "{x}"})
        BOOST_TEST(!is_valid_pattern(pattern, 2), pattern);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
