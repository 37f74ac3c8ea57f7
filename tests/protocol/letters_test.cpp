#include "protocol/text/letters.hpp"

#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/notation/move_writer.hpp"
#include "tests/support/readings.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

/// White's king and knight can both go to e2, and the bishop and the pawn both to c4.
Position crossroads() { return playable("1n2k3/P7/8/8/2p5/1P6/3P4/R3KBN1 w Q"); }

/// The move in coordinates, or else the message.
std::string typed(std::string_view word, std::string_view code) {
    const Result<Move> move = read_typed_move(crossroads(), word, *letters_named(code));
    return move ? move_text(crossroads(), *move, Notation::uci) : words(move.error());
}

ReadOptions in_letters(std::string_view code) { return {.letters = letters_named(code)}; }

}  // namespace

BOOST_AUTO_TEST_SUITE(letters_suite)

BOOST_AUTO_TEST_CASE(every_move_comes_back_from_every_set_of_letters) {
    for (const Position& position : {crossroads(), playable("r4r1k/1P4pp/8/2N1N3/Q6Q/2B5/3R4/R3K2Q w Q")}) {
        for (const Move move : legal_moves(position)) {
            for (const Letters* letters : all_letters()) {
                for (const Notation notation : {Notation::san, Notation::uci}) {
                    const std::string text = letters->spell(move_text(position, move, notation));
                    const Result<Move> read = read_move(position, text, *letters);
                    BOOST_TEST((read && *read == move), letters->code << ' ' << text);
                }
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_ukrainian_types_in_either_alphabet) {
    const std::vector<std::pair<std::string_view, std::string_view>> table{
        {"Крe2", "e1e2"}, {"кре2", "e1e2"},  {"КРЕ2", "e1e2"},    {"Kpe2", "e1e2"},   {"Ke2", "e1e2"},
        {"Kе2", "e1e2"},  {"Кe2", "g1e2"},   {"ке2", "g1e2"},     {"Ne2", "g1e2"},    {"С:с4", "f1c4"},
        {"Cxc4", "f1c4"}, {"Bxc4", "f1c4"},  {"bхс4", "b3c4"},    {"Та2", "a1a2"},    {"Ta2", "a1a2"},
        {"Ra2", "a1a2"},  {"а8Ф", "a7a8q"},  {"а:b8=К", "a7b8n"}, {"a7a8r", "a7a8r"}, {"a8=Q", "a7a8q"},
        {"♘е2", "g1e2"},  {"О-О-О", "e1c1"}, {"е1е2", "e1e2"}};
    for (const auto& [word, move] : table) BOOST_TEST(typed(word, "uk") == move, word << ": " << typed(word, "uk"));
}

BOOST_AUTO_TEST_CASE(cyrillic_twins_are_read_in_english_too) {
    BOOST_TEST(typed("е1е2", "en") == "e1e2");
    BOOST_TEST(typed("Bхс4", "en") == "f1c4");
    BOOST_TEST(typed("Rа2", "en") == "a1a2");
}

BOOST_AUTO_TEST_CASE(an_ambiguous_letter_is_explained) {
    const auto refuses = [](std::string_view word, std::string_view code, const AnyPhrase& cause) {
        const Result<Move> move = read_typed_move(crossroads(), word, *letters_named(code));
        BOOST_TEST((!move && says(move.error(), cause)), word << ": " << typed(word, code));
    };
    refuses("Кe2", "en", say::cyrillic_k_is_ambiguous);
    refuses("Крe2", "en", say::cyrillic_piece_letter);
    refuses("в4", "en", say::cyrillic_letter);
    refuses("Кр\u04342", "uk", say::cyrillic_letter);
    refuses("Kf3", "uk", say::latin_k_is_king);
    refuses("Кf2", "uk", say::cyrillic_k_is_knight);
    refuses("сd3", "uk", say::bishop_needs_capital);
}

BOOST_AUTO_TEST_CASE(a_file_has_one_set_of_letters) {
    check_files({{"1. Sf3 Sf6 *", knights_out},
                 {"1. ♘f3 ♞f6 *", knights_out},
                 {"1.Sg1-f3 Sg8-f6", knights_out},
                 {"1. Nf3 Nf6 *", "refused", &say::letters_look_like}},
                in_letters("de"));
    // Russian books were long typed with whichever letter looked right.
    check_files({{"1. Кf3 Kf6 *", knights_out}}, in_letters("ru"));
}

BOOST_AUTO_TEST_CASE(the_same_letter_is_another_man_elsewhere) {
    const std::string game = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"] 1. Rd1 *";
    BOOST_TEST(digest(game) == "4k3/8/8/8/8/8/8/3RK3 b - - 1 1");
    BOOST_TEST(digest(game, in_letters("fr")) == "4k3/8/8/8/8/8/8/R2K4 b - - 1 1");
}

BOOST_AUTO_TEST_CASE(a_letter_in_brackets_promotes_only_a_pawn) {
    const std::string start = "[FEN \"7k/4P3/8/8/8/8/8/K2R4 w - - 0 1\"] 1. ";
    BOOST_TEST(digest(start + "e8(D) *", in_letters("de")) == "4Q2k/8/8/8/8/8/8/K2R4 b - - 0 1");
    BOOST_TEST(digest(start + "Td8(D) *", in_letters("de")) == "3R3k/4P3/8/8/8/8/8/K7 b - - 1 1");
}

BOOST_AUTO_TEST_CASE(the_whole_game_tells_the_language) {
    const std::vector<std::pair<std::string_view, std::string_view>> table{
        {"1. Sf3 Sf6 *", "German or Polish: give korol-tool --letters de or pl"},
        {"1. Sf3 e6 2. e4 Lb4 *", "German: give korol-tool --letters de"},
        {"1. e4 e5 2. Cf3 Fc5 *", "French: give korol-tool --letters fr"},
        {"1. Кf3 e5 2. Лg1 *", "Russian: give korol-tool --letters ru"}};
    for (const auto& [game, advice] : table) BOOST_TEST(digest(game).ends_with(advice), digest(game));
    BOOST_TEST(digest("1. e4 e5 2. Kf3 Kc6 *").ends_with("uk or ru"));
    for (const std::string_view slip :
         {"1. Nf3 Nf6 2. Ng6 *", "1. a4 b5 2. a5 b4 3. a6 b3 4. h3 bxc2 5. h4 cxb1=K 6. h5 *", "1. e4 e5 2. Re2 d6 *"})
        BOOST_TEST(digest(slip).find("--letters") == std::string::npos, digest(slip));
}

BOOST_AUTO_TEST_CASE(a_pawn_s_capture_may_be_written_by_its_files) {
    const std::string start = "[FEN \"1n2k3/P7/6p1/2ppPP2/3P2p1/5P2/8/4K3 w - d6 0 1\"] 1. ";
    for (const auto& [short_form, move] :
         {std::pair{"dc", "dxc5"}, {"d:с", "dxc5"}, {"dxc!", "dxc5"}, {"еd", "exd6"}, {"abФ+", "a7b8q"}})
        BOOST_TEST(digest(start + short_form, in_letters("uk")) == digest(start + move));
    check_files({{start + "fg", "refused", &say::ambiguous_move},
                 {start + "ab", "refused", &say::promotion_not_named},
                 {start + "de", "refused", &say::no_capture_between_files},
                 {start + "df", "refused", &say::not_a_move},
                 {"de Wit - Smit\n\n1. d4", after_d4, &say::skipped_title}});
}

BOOST_AUTO_TEST_CASE(fields_of_moves_are_put_in_english) {
    BOOST_TEST(digest(kings + " bm Re2 Rd1; c0 \"Re2\";", in_letters("fr")) == kings + " <bm=Ke2 Kd1> <c0=Re2>");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
