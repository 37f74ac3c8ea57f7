#include <boost/test/unit_test.hpp>

#include "protocol/language/phrases/rules.hpp"
#include "protocol/session/opening_book.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/texts.hpp"

namespace korol::test {

BOOST_AUTO_TEST_SUITE(book_suite)

BOOST_AUTO_TEST_CASE(every_built_in_move_is_legal) {
    const auto book = compile_openings(embedded::openings);
    BOOST_REQUIRE_MESSAGE(book, (book ? "" : words(book.error())));
    BOOST_TEST(book->moves(Position::start()).size() == 4);
}

BOOST_AUTO_TEST_CASE(an_illegal_move_names_its_line) {
    BOOST_TEST(
        says(compile_openings("# x\nBad: 1. e4 e4").error(), say::illegal_move, "line 2: move 2 of the list: \"e4\""));
}

BOOST_AUTO_TEST_CASE(a_move_weighs_as_many_lines_as_it_stands_in) {
    const std::vector<BookMove> moves =
        compile_openings("A: 1. d4\nB: 1. e4 e5\nC: 1. e4 c5")->moves(Position::start());
    BOOST_TEST(
        (moves.at(0).move == move(Position::start(), "e4") && moves.at(0).weight == 2 && moves.at(1).weight == 1));
}

BOOST_AUTO_TEST_CASE(the_start_position_has_the_formats_key) {
    BOOST_TEST(polyglot_key(Diagram::start()) == 0x463b96181691fc9c);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
