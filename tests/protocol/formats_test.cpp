#include <fmt/format.h>

#include <boost/test/unit_test.hpp>
#include <fstream>
#include <sstream>

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/fen.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/text/words.hpp"
#include "tests/support/readings.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

const std::string kpos_ranks =
    "8 ....k...\n7 ........\n6 ........\n5 ........\n4 ........\n3 ........\n2 ........\n1 ....K...\n";

}  // namespace

BOOST_AUTO_TEST_SUITE(formats_suite)

BOOST_AUTO_TEST_CASE(files_are_read_as_people_write_them) {
    const std::vector<std::array<std::string, 2>> table{
        {"My set, 12/03/2024\n\n# comment\n" + kings + "\n\n", kings},
        {"1. " + kings + "\nBare kings: " + kings + " # easy",
         kings + " | " + kings + " <title=Bare kings> <note=easy>"},
        {"4k3/8/8/8/8/8/8/4K3 w - - bm Kd2 Kf2; c0 \"a; b\";hmvc 3; fmvn 9",
         "4k3/8/8/8/8/8/8/4K3 w - - 3 9 <bm=Kd2 Kf2> <c0=a; b>"},
        {kings + " ;D1 5 ;D2 25", kings + " <D1=5> <D2=25>"},
        {"#2 " + kings + "\n# " + kings, kings + " <title=#2>"},
        {"```epd\n" + kings + " bm\u00a0Kd2;\u00a0id \"a\";\n```", kings + " <bm=Kd2> <id=a>"},
        {"```\nFEN,a\n" + kings + ",1\n```", kings + " <a=1>"},
        {"[\n{\"fen\":\"" + kings + "\"},\n]", kings},
        {"sep=;\nReport;\n;\nName;fen\n\"a;\"\"b\"\"\nc\";" + kings + "\n;\n", kings + " <Name=a;\"b\"\nc>"},
        {"FEN\tRating\n" + kings + "\t-5", kings + " <Rating=-5>"},
        {"7," + kings + ",'=1+1", kings + " <column 1=7> <column 3==1+1>"},
        {"PuzzleId,FEN,Moves\nx," + kings + ",e1e2 e8e7", "4k3/8/8/8/8/8/4K3/8 b - - 1 1 <PuzzleId=x> <Solution=e8e7>"},
        {R"({"id":7,"FEN":")" + kings + R"(","tags":["a"]})", kings + " <id=7> <tags=[\"a\"]>"},
        {"Korol-Positions 1\n[Position]\nTitle: C:\\new\n" + kpos_ranks + "TURN : White\nEn passant: none",
         kings + " <Title=C:\\new>"},
        {"Club games\n[Event \"The \"A\" cup\"] [Site \"?\"] 1.d4 1\u20130",
         after_d4 + " <Event=The \"A\" cup> <Result=1-0>"},
        {"1. \u2658f3!? $14 {a (b} (1. e4 (1. c4) {)}) 1\u2026 Ng8-f6 \u00b1 N ; rest\n\u00bd-\u00bd",
         knights_out + " <Result=1/2-1/2>"},
        {"1. g1f3 G8F6\n\n1. d4", knights_out + " | " + after_d4},
        {"[FEN \"" + kings + "\"]\n[FEN \"" + kings + "\"]\n1. -- Z0 *", kings + " | 4k3/8/8/8/8/8/8/4K3 w - - 2 2"},
        {"[Variant \"Chess 960\"]\n[FEN \"4k3/8/8/8/8/8/8/RK6 w Q - 0 1\"]\n1. 0-0-0",
         "4k3/8/8/8/8/8/8/2KR4 b - - 1 1 <Variant=Chess 960>"},
    };
    for (const auto& [text, expected] : table) {
        BOOST_TEST(digest(text) == expected);
        BOOST_TEST(digest("\xEF\xBB\xBF" + text + "\n") == expected);
        if (expected.find('\n') != std::string::npos) continue;
        for (const std::string_view ending : {"\r\n", "\r", " \n\n"})
            BOOST_TEST(digest(fmt::to_string(fmt::join(split(text, '\n'), ending))) == expected);
    }
}

BOOST_AUTO_TEST_CASE(a_bad_record_is_named_and_the_rest_go_on) {
    struct Row {
        std::string text;
        const AnyPhrase& cause;
        std::string detail, ending;
    };
    const std::vector<Row> table{
        {kings + "\nnonsense\n" + kings, say::not_a_fen, "| 2: \"nonsense\"", kings},
        {kings + " c0 \"open\n" + kings, say::operand_never_closed, "1: ", kings},
        {kings + " " + kings + "\n" + kings, say::text_after_fen, "1: ", kings},
        {"FEN,a\n" + kings + ",1,2\n" + kings, say::row_too_long, "2: the row has 3 cells", kings},
        {"{\"fen\":1\n{\"fen\":\"" + kings + "\"}", say::json_broken, "1: ", kings},
        {"1. Sf3 Sf6 2. c4 *\n1. d4 *", say::letters_look_like, "1: White's move 1: \"Sf3\"", after_d4},
        {"1. Zf3 Zf6 2. c4 *\n1. d4 *", say::not_a_move, "1: White's move 1: \"Zf3\"", after_d4},
        {"[Variant \"Atomic\"]\n1. e4 *\n1. d4 *", say::variant_unsupported, "1: the variant \"Atomic\"", after_d4},
        {"1. e4 {open\n[Event \"?\"]\n1. d4 {shut} *", say::comment_never_closed, "line 1", after_d4},
        {"1. e4 " + std::string(1001, '(') + std::string(1001, ')') + " *\n1. d4 *", say::nested_too_deep, "1000",
         after_d4},
        {"korol-positions 1\n[position]\n" + kpos_ranks + "[position]\n" + kpos_ranks + "turn: w",
         say::kpos_without_turn, "2: ", kings},
        {"FEN,a\n" + kings + ",\"open\n" + kings + ",\"z\"\n" + kings, say::cell_never_closed, "2: ", kings},
        {"id," + kings + ",e1e2,https://lichess.org/x\nid," + kings, say::puzzles_without_header,
         "1: ", "<column 1=id>"},
        {kings + " hmvc 3; hmvc 9;\n" + kings, say::counter_contradicted, "1: hmvc \"9\"", kings},
        {"korol-positions 2\n[position]", say::newer_kpos_version, "version 2", "update Korol"},
        {"\x1F\x8B\x08", say::compressed, "gzip -dc", "convert -"},
    };
    for (const auto& [text, cause, detail, ending] : table) {
        const std::vector<Entry> entries = read_entries(text);
        const auto refused = std::ranges::find_if(entries, &Entry::is_refused);
        const std::string found = digest(text);
        BOOST_TEST((refused != entries.end() && says(refused->cause, cause)), found);
        BOOST_TEST((found.find(detail) != std::string::npos && found.ends_with(ending)), found);
    }
}

BOOST_AUTO_TEST_CASE(what_may_be_a_slip_gets_a_warning) {
    const auto notes_on = [](const std::string& text) { return words(say::series(read_entries(text).back().notes)); };
    BOOST_TEST(notes_on("1. e4 e5 3. Bc4 *") == words(say::move_numbers_jump(3, 1)));
    BOOST_TEST(notes_on("1. e4 2.d5 *") == words(say::move_numbers_jump(2, 1)));
    BOOST_TEST(notes_on("1. e4 e5 2. *\n[FEN \"" + kings + "\"] Kd1 Kd8 21. Ke1 (7. Kc1) 21... Ke8 22. Kd1 *").empty());
    BOOST_TEST(notes_on("korol-positions 1\n[position]\n" + kpos_ranks + "turn: w\nCastle: K") ==
               words(say::kept_as_field("\"Castle\"", "castling")));
}

BOOST_AUTO_TEST_CASE(a_game_gives_the_selected_positions) {
    const std::string start = to_fen(Diagram::start());
    BOOST_TEST(digest("1. d4 *", {.selection = Selection::start}) == start);
    BOOST_TEST(digest("1. d4 *", {.selection = Selection::all}) == start + " | " + after_d4);
}

BOOST_AUTO_TEST_CASE(other_encodings_are_converted_when_named) {
    BOOST_TEST(digest("[White \"\xD3\xF7\"] 1. d4", {.encoding = "cp1251"}) == after_d4 + " <White=\u0423\u0447>");
    // This encoding waits to see whether an accent follows.
    BOOST_TEST(digest(kings + " note a", {.encoding = "cp1258"}) == kings + " <note=a>");
    BOOST_TEST(digest({"\xFE\xFF\0001\0.\0d\0004", 10}) == after_d4);
}

BOOST_AUTO_TEST_CASE(the_frozen_version_1_file_opens_whole) {
    std::stringstream text;
    text << std::ifstream{KOROL_FIXTURES "/version-1.kpos"}.rdbuf();
    BOOST_TEST(digest(text.str()) ==
               "r3k2r/8/8/3pP3/8/8/8/1R2K2R w KBq d6 0 21 <title=\u041a\u043e\u0440\u043e\u043b\u044c> <bm=exd6> "
               "<note=one> <note=two\nlines> "
               "<Move=not the counter> <a: b= padded > <empty=> <path=C:\\new> | 8/8/8/8/8/8/8/N7 b - - 0 1");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
