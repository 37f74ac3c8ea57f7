#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/teaching/composer.hpp"
#include "protocol/teaching/course.hpp"
#include "protocol/teaching/exercise_record.hpp"
#include "protocol/teaching/marking.hpp"
#include "protocol/text/names.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/texts.hpp"

namespace korol::test {
namespace {

constexpr std::string_view knight_guards = "4r1k1/8/8/8/8/8/3n4/4K2R w K";
constexpr std::string_view one_wing = "3r2k1/8/8/8/8/8/8/R3K2R w KQ";
constexpr std::string_view two_mates = "6k1/5ppp/8/8/8/8/8/K2RR3 w";
constexpr std::string_view pinned_bishop = "kb5R/8/1K6/8/8/8/8/8 b";

Result<Exercise> exercise_asking(std::string_view asks, const Diagram& about) {
    Notes notes;
    endings::Prober prober{tables()};
    return read_exercise({about, {{"question", std::string{asks}}}}, all_topics().front(), prober, notes);
}

Result<Marking> marked(std::string_view fen, std::string_view asks, std::string_view answer) {
    return mark_answer(*exercise_asking(asks, diagram(fen)), answer, Notation::san);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(lessons_suite)

BOOST_AUTO_TEST_CASE(an_answer_is_marked_and_each_mistake_has_its_reason) {
    struct Row {
        std::string_view fen, asks, answer, result;
        const AnyPhrase& reason = say::that_is_right;
    };
    for (const auto& [fen, asks, answer, result, reason] : {
             Row{knight_guards, "kingmoves", "F2, d1 and d2 d2", "right"},
             Row{knight_guards, "kingmoves", "Kd1 Kxd2 e1f2", "right"},
             Row{knight_guards, "kingmoves", "d1 d2 f2 O-O", "wrong missed none extra g1", say::castling_in_check},
             Row{knight_guards, "kingmoves", "d1 d2 f2 Rh2", "wrong missed none extra h1h2", say::asked_about_another},
             Row{knight_guards, "kingmoves", "none", "wrong missed d1 d2 f2 extra none", say::step_is_safe},
             Row{one_wing, "kingmoves", "e2 f1 f2 g1", "right"},
             Row{pinned_bishop, "kingmoves", "none", "right"},
             Row{knight_guards, "attacks:h1", "g1 f1 d1 h2 h3 h4 h5 h6 h7 h8", "wrong missed e1 extra d1",
                 say::way_blocked},
             Row{two_mates, "attacks:g7", "f6 g6", "wrong missed h6 extra g6", say::how_a_pawn_attacks},
             Row{knight_guards, "evasions", "Kd1 Kd2 Kxf2", "right"},
             Row{knight_guards, "evasions", "Kd1 Kd2 Rh8+", "wrong missed e1f2 extra h1h8", say::still_in_check},
             Row{knight_guards, "evasions", "Kd1 Kd2 Kf2 Qe2", "wrong missed none extra Qe2", say::no_such_man_reaches},
             Row{pinned_bishop, "status", "stalemate", "right"},
             Row{pinned_bishop, "status", "checkmate", "wrong missed stalemate extra mate", say::king_is_not_attacked},
             Row{"4r1k1/8/8/8/8/5n2/8/4K3 w", "status", "doublecheck", "right"},
             Row{one_wing, "castling", "O-O", "right"},
             Row{one_wing, "castling", "both", "wrong missed none extra queenside", say::castling_path_attacked},
             Row{two_mates, "mate", "Rd8#", "right"},
             Row{two_mates, "mate", "e1e8 Rd8", "right"},
             Row{two_mates, "mate", "Re7", "wrong missed d1d8 e1e8 extra e1e7", say::move_gives_no_check},
             Row{"8/3k4/8/8/3KP3/8/8/8 w", "best", "Ke5", "wrong missed d4d5 extra d4e5", say::that_is_wrong},
         }) {
        const Marking marking = *marked(fen, asks, answer);
        BOOST_TEST(to_result(marking) == result);
        BOOST_TEST(says(say::series(explain(*exercise_asking(asks, diagram(fen)), marking)), reason), answer);
    }
}

BOOST_AUTO_TEST_CASE(what_cannot_be_read_is_an_error) {
    for (const std::string_view answer : {"z9", "mate", "none d1", ",", "d1 \xff"})
        BOOST_TEST(marked(knight_guards, "kingmoves", answer).error().is(say::not_an_answer), answer);
    BOOST_TEST(marked(pinned_bishop, "status", "e4").error().is(say::not_an_answer));
    BOOST_TEST(marked("7k/6pp/8/8/8/8/K7/1R4R1 w", "mate", "Rd1").error().is(say::ambiguous_move));
}

BOOST_AUTO_TEST_CASE(a_question_must_have_an_answer) {
    for (const std::string_view asks : {"evasions", "mate", "best"})
        BOOST_TEST(exercise_asking(asks, diagram(one_wing)).error().is(say::question_has_no_answer));
    BOOST_TEST(exercise_asking("attacks", diagram(one_wing)).error().is(say::question_needs_square));
    BOOST_TEST(exercise_asking("attacks:e4", diagram(one_wing)).error().is(say::no_man_on));
    BOOST_TEST(exercise_asking("kingmove", diagram(one_wing)).error().find(say::did_you_mean) != nullptr);
}

BOOST_AUTO_TEST_CASE(on_any_placement_the_right_choices_are_the_legal_moves) {
    Rng rng{3};
    for (int count = 0; count < cases(150); ++count) {
        const Position position = scattered_position(rng);
        SquareSet expected;
        for (const Move legal : legal_moves(position, own_king(position))) expected |= destination(legal);
        BOOST_TEST(exercise_asking("kingmoves", position.diagram())->answer() == square_list(expected),
                   to_fen(position.diagram()));

        for (const std::string_view asks : {"kingmoves", "evasions", "status", "castling", "mate"}) {
            const auto exercise = exercise_asking(asks, position.diagram());
            if (!exercise) continue;
            BOOST_TEST(mark_answer(*exercise, exercise->answer(), Notation::uci)->is_right(),
                       to_fen(position.diagram()));
            BOOST_TEST(!exercise->explanation().empty());
        }
    }
}

BOOST_AUTO_TEST_CASE(every_topic_starts_with_few_men_and_survives_a_file) {
    endings::Prober prober{tables()};
    for (const Topic& topic : all_topics()) {
        if (!large_tables_for(topic).empty()) continue;
        const Exercise exercise = *compose_exercise(topic, {}, 1, 0, prober);
        BOOST_TEST(exercise.position.board().occupied().size() <= (topic.theme ? 22 : 7), topic.name);
        const Record record = read_entries(written({to_record(exercise)}, epd_format)).front().record;
        Notes notes;
        const Exercise again = *read_exercise(record, **topic_of(record), prober, notes);
        BOOST_TEST((again.topic == &topic && again.asks() == exercise.asks() && notes.empty()), topic.name);
        BOOST_TEST(english().words(again.whole_answer()) == english().words(exercise.whole_answer()), topic.name);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
