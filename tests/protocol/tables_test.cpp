// CSV and JSON, whose records are named cells.

#include <boost/test/unit_test.hpp>

#include "protocol/language/phrases/fen.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "tests/support/readings.hpp"

namespace korol::test {
namespace {

/// With `kings` for each @.
std::vector<FileCase> with_kings(std::vector<FileCase> table) {
    for (FileCase& file : table) {
        for (std::string* text : {&file.text, &file.records})
            *text = fmt::to_string(fmt::join(split(*text, '@'), kings));
    }
    return table;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(tables_suite)

BOOST_AUTO_TEST_CASE(json_is_read_in_any_layout) {
    const std::string two = "@ <n=1> | @ <n=2>";
    check_files(with_kings({
        {R"([{"fen":"@","n":1},{"fen":"@","n":2}])", two},
        {"[\n  {\n    \"fen\": \"@\",\n    \"n\": 1\n  },\n  {\n    \"n\": 2,\n    \"fen\": \"@\"\n  }\n]", two},
        {"{\n\"fen\":\n\"@\",\n\"n\": 1\n}\n{\n\"fen\": \"@\", \"n\": 2}", two},
        {"{\"set\": [\n{\"fen\":\"@\",\"n\":1},\n{\"fen\":\"@\",\"n\":2}\n]}", two},
        {R"({"a":{"b":[{"fen":"@","n":1}],"c":[{"fen":"@","n":2}]}})", two},
        {R"({"x":{"fen":"@","n":1},"y":{"fen":"@","n":2}})", "@ <n=1> <key=x> | @ <n=2> <key=y>"},
        {R"({"about":[1,{"a":null},"x"],"set":[{"fen":"@","n":1},{"fen":"@","n":2}]})", two,
         &say::json_member_left_out},
        {R"({"opening":"1. e4","set":[{"fen":"@"}]})", "@", &say::json_member_left_out},
        {R"({"next":[{"fen":"x"}],"fen":"@"})", R"(@ <next=[{"fen":"x"}]>)"},
        {R"(["@", "@"])", "@ | @"},
        {R"({"fens":["@"]})", "@"},
        {R"({"name":"a","position":"@"})", "@ <name=a>"},
        {R"({"id":"a","moves":"d4"})", after_d4 + " <id=a> <moves=d4>"},
        {R"({"initialFen":"@","moves":"Kd1"})", "4k3/8/8/8/8/8/8/3K4 b - - 1 1 <initialFen=@> <moves=Kd1>"},
    }));
}

BOOST_AUTO_TEST_CASE(every_digit_of_a_number_is_kept) {
    const std::string line =
        R"({"fen":")" + kings + R"(","a":123456789012345678901234,"b":[1.10,{"c":1E-2,"c":"\""}]})" + '\n';
    BOOST_TEST(written({read_entries(line).front().record}, jsonl_format) == line);
}

BOOST_AUTO_TEST_CASE(a_wrapper_may_be_longer_than_a_record) {
    std::string text = R"({"set":[)";
    const std::string record = fmt::format(R"({{"fen":"{}","note":"{}"}},)", kings, std::string(1 << 20, 'x'));
    while (text.size() <= max_record_bytes) text += record;
    const std::vector<Entry> entries = read_entries(text + "]}");
    BOOST_TEST((entries.size() == 16 && std::ranges::none_of(entries, &Entry::is_refused)));
}

BOOST_AUTO_TEST_CASE(broken_json_costs_one_record) {
    for (const std::string broken :
         {R"({"fen":"@)", R"({"fen":"@",)", R"({"fen":"@","a":)", R"({"fen":"@","a":[1,)", R"({"fen":"@" "a":1})"})
        check_files(
            with_kings({{broken + "\n{\"fen\":\"@\"}\n{\"fen\":\"@\"}", "refused | @ | @", &say::json_broken}}));
    check_files(with_kings({
        {"[\n {\n  \"fen\": \"@\"\n ,\n {\n  \"fen\": \"@\"\n }\n]", "refused | @", &say::json_broken},
        {R"({"set":[{"fen":"@"},{"fan":"x"},{"fen":"@"}]})", "@ | refused | @", &say::no_position_cell},
        {R"({"set":[{"fan":"x"},{"fen":"@"}]})", "refused | @", &say::no_position_cell},
        {R"([{"fen":"@"},)", "@", &say::json_cut_short},
        {R"({"before":"@","after":"@"})", "refused", &say::two_position_cells},
        {R"({"variant":"atomic","moves":"d4"})", "refused", &say::variant_unsupported},
    }));
}

BOOST_AUTO_TEST_CASE(the_column_of_positions_is_found_by_its_content) {
    check_files(with_kings({
        {"name,position\na,@", "@ <name=a>"},
        {"position;name\n@;a\nposition;name\n@;b", "@ <name=a> | @ <name=b>"},
        {"My set, part 1\nname,position\na,@", "@ <name=a>", &say::skipped_title},
        {"My set,\n@,a", "@ <column 2=a>", &say::skipped_title},
        {"name,position\na,\nb,@", "refused | @ <name=b>", &say::position_cell_empty},
        {"name,position\na,4k3/8/8/8/8/8/8/4K2 w\nb,@", "refused | @ <name=b>", &say::wrong_rank_length},
        {"name,position\na,tbd\nb,@", "refused | @ <name=b>", &say::not_a_fen},
        {"title,FEN\na, b,@", "refused", &say::row_too_long},
        {"| FEN | n |\n|---|:-:|\n| @ | 1 |", "@ <n=1>"},
        {"before,after\n@,@", "refused", &say::two_position_cells},
        {"\"a\nb\",FEN\n1,@", "@ <a\nb=1>"},
        {"FEN,\"a\nb\"\n@,1", "@ <a\nb=1>"},
    }));
    check_files(with_kings({{"FEN,after\nx,@", "@ <FEN=x>"},
                            {R"({"fen":1,"After":"@"})", "@ <fen=1>"},
                            {"a,b\n1,@", "refused", &say::no_such_column}}),
                {.column = "after"});
}

BOOST_AUTO_TEST_CASE(a_table_may_hold_games) {
    check_files({
        {"eco\tpgn\nA40\t1. d4", after_d4 + " <eco=A40> <pgn=1. d4>"},
        {"opening,moves\n1. e4,d4", after_d4 + " <opening=1. e4> <moves=d4>"},
        {"moves,n\nd2d4,1\nd5,2", after_d4 + " <moves=d2d4> <n=1> | refused", &say::in_move},
        {"n,text\n1,\"[Round \"\"2\"\"]\n\n1. d4\"", after_d4 + " <n=1> <text=[Round \"2\"]\n\n1. d4> <Round=2>"},
        {"n,pgn\n1,1. d4 * 1. e4 *", "refused", &say::more_than_a_game_in_cell},
        {"Games, 2024\n1. d4 {good, solid} *", after_d4, &say::skipped_title},
    });
    check_files(
        {{"n,pgn\n1,1. d4", to_fen(Diagram::start()) + " <n=1> <pgn=1. d4> | " + after_d4 + " <n=1> <pgn=1. d4>"}},
        {.selection = Selection::all});
}

BOOST_AUTO_TEST_CASE(a_quote_costs_at_most_its_row) {
    check_files(with_kings({
        {"FEN,a\n@,\"Immortal\" game", "@ <a=\"Immortal\" game>"},
        {"FEN,a\n@,\"A\" or \"B\"", "@ <a=\"A\" or \"B\">"},
        {"FEN,a\n@,\"The \"A\" cup\"", "@ <a=The \"A\" cup>"},
        {"FEN,a\n@,\"open\n@,b\n@,\"c\"", "refused | @ <a=b> | @ <a=c>", &say::cell_never_closed},
        {"FEN,a\n@,\"open\n@,b", "refused | @ <a=b>", &say::cell_never_closed},
        {"FEN,a\n@,\"open\n@,b\"", "@ <a=open\n@,b>", &say::cell_holds_row},
    }));
}

BOOST_AUTO_TEST_CASE(tabs_may_part_a_fens_fields_and_operations) {
    check_files(with_kings({
        {"@\tbm Kd1;\tid \"a\";", "@ <bm=Kd1> <id=a>"},
        {"4k3/8/8/8/8/8/8/4K3\tw\t-\t-\tbm Kd1", "@ <bm=Kd1>"},
        {"@\tbm Kd1\tEasy", "@ <column 2=bm Kd1> <column 3=Easy>"},
        {"@ c0 \"a,FEN,b\";", "@ <c0=a,FEN,b>"},
        {"@\tbest move", "@ <column 2=best move>"},
    }));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
