// What a record of a table is. Each case is written as JSON and as CSV, and both must read alike.

#include <boost/test/unit_test.hpp>

#include "protocol/formats/tables/csv_cells.hpp"
#include "protocol/language/phrases/fen.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/text/unicode.hpp"
#include "tests/support/readings.hpp"

namespace korol::test {
namespace {

using Cells = std::vector<std::pair<std::string, std::string>>;

struct RecordCase {
    Cells cells;
    /// The start and the moves, or "refused".
    std::string reading;
    const AnyPhrase* cause = nullptr;
};

std::string as_json_object(const Cells& cells) {
    std::vector<std::string> members;
    for (const auto& [key, value] : cells) {
        const bool is_json = value.starts_with("[\"") || value.starts_with('{') || value == "null";
        members.push_back(json_string(key) + ':' + (is_json ? value : json_string(value)));
    }
    return fmt::format("{{{}}}", fmt::join(members, ","));
}

std::string as_csv_table(const Cells& cells) {
    std::vector<std::string> header;
    std::vector<std::string> row;
    for (const auto& [key, value] : cells) {
        header.push_back(key);
        row.push_back(value == "null" ? "" : csv_cell(value));
    }
    return fmt::format("{}\n{}\n", fmt::join(header, ","), fmt::join(row, ","));
}

std::string start_and_moves(const Entry& entry) {
    if (entry.is_refused()) return "refused";
    const Diagram& start = entry.record.diagram;
    const std::string origin = start == Diagram::start() ? "start" : to_fen(start);
    return entry.moves.empty() ? origin : origin + ' ' + line_text(*Position::from(start), entry.moves, Notation::uci);
}

void check_records(const std::vector<RecordCase>& table, const ReadOptions& options = {.selection = Selection::start}) {
    for (const auto& [cells, reading, cause] : table) {
        for (const std::string& text : {as_json_object(cells), as_csv_table(cells)}) {
            BOOST_TEST_CONTEXT(text) {
                const std::vector<Entry> entries = read_entries(text, nullptr, options);
                BOOST_REQUIRE(entries.size() == 1);
                BOOST_TEST(start_and_moves(entries[0]) == reading);
                const Messages messages = entries[0].is_refused() ? Messages{entries[0].cause} : entries[0].notes;
                BOOST_TEST(messages.size() == (cause == nullptr ? 0U : 1U));
                for (const Message& message : messages)
                    BOOST_TEST((cause != nullptr && says(message, *cause)), words(message));
            }
        }
    }
}

const std::string usual_start = to_fen(Diagram::start());
const std::string kings_game = "[FEN \"" + kings + "\"]\n\n1. Kd1 *";
const std::string king_on_d1 = "4k3/8/8/8/8/8/8/3K4 b - - 1 1";

}  // namespace

BOOST_AUTO_TEST_SUITE(table_record_suite)

BOOST_AUTO_TEST_CASE(a_game_is_seen_beside_its_last_or_its_first_position) {
    check_records({
        {{{"fen", after_d4}, {"pgn", "[White \"A\"]\n\n1. d4 *"}}, "start d2d4"},
        {{{"moves", "d4"}, {"lastFen", after_d4}}, "start d2d4"},
        {{{"final_position", after_d4}, {"uci", "d2d4"}}, "start d2d4"},
        {{{"FEN", after_d4}, {"Partie", "1. d4 1-0"}}, "start d2d4"},
        {{{"FEN", usual_start}, {"moves", "d2d4"}}, "start d2d4"},
        {{{"FEN", kings}, {"Moves", "1. Kd1"}}, kings + " e1d1"},
        {{{"FEN", king_on_d1}, {"pgn", "1... Kd8"}}, king_on_d1 + " e8d8"},
        {{{"FEN", kings}, {"text", kings_game}}, kings + " e1d1"},
        {{{"initial_setup", kings}, {"fen", king_on_d1}, {"pgn", kings_game}}, kings + " e1d1"},
        {{{"initialFen", kings}, {"lastFen", king_on_d1}, {"moves", "Kd1"}}, kings + " e1d1"},
        {{{"initial_setup", ""}, {"fen", after_d4}, {"pgn", "1. d4"}}, "start d2d4"},
        {{{"fen", "null"}, {"pgn", "1. d4"}}, "start d2d4"},
        {{{"fen", ""}, {"pgn", "1. d4"}}, "start d2d4"},
        {{{"fen", after_d4}, {"pgn", "1. d4"}, {"Topic", "Traps"}}, "start d2d4"},
        {{{"fen", kings}, {"bm", "Kd1"}, {"moves", "e1d1"}}, kings + " e1d1"},
    });
}

BOOST_AUTO_TEST_CASE(a_position_does_not_stand_for_the_game_that_it_was_taken_from) {
    check_records({
        {{{"fen", after_d4}, {"pgn", "1. d4"}, {"ply", "1"}}, after_d4},
        {{{"fen", after_d4}, {"pgn", "1. d4"}, {"question", "kingmoves"}}, after_d4},
        {{{"fen", after_d4}, {"c0", "1. d4"}}, after_d4},
        {{{"fen", after_d4}, {"opening", "1. e4"}}, after_d4},
        {{{"fen", usual_start}, {"line", "d2d4 d7d5"}}, "start"},
        {{{"fen", kings}, {"moves", "12"}}, kings},
        {{{"fen", after_d4}, {"pgn", "1. d4 d5"}}, after_d4, &say::game_is_elsewhere},
        {{{"fen", after_d4}, {"pgn", "[White \"A\"] 1. d4 d4"}}, after_d4, &say::only_position_read},
    });
    const Cells final_and_game{{"fen", after_d4}, {"pgn", "1. d4"}};
    check_records({{final_and_game, after_d4}}, {.selection = Selection::start, .column = "fen"});
    check_records({{final_and_game, after_d4}, {{{"fen", kings}, {"moves", "e1d1"}}, kings}}, {});
}

BOOST_AUTO_TEST_CASE(moves_come_in_many_shapes_and_the_fullest_game_counts) {
    check_records({
        {{{"id", "a"}, {"moves_san", R"(["d4","d5"])"}}, "start d2d4 d7d5"},
        {{{"id", "a"}, {"Move List", "['d4', 'd5']"}}, "start d2d4 d7d5"},
        {{{"id", "a"}, {"moves", "d4,d5"}}, "start d2d4 d7d5"},
        {{{"initialFen", "startpos"}, {"state", R"({"moves":"d2d4"})"}}, "start d2d4"},
        {{{"initialFen", kings}, {"state", R"({"moves":"e1d1"})"}}, kings + " e1d1"},
        {{{"initialFen", kings}, {"pgn", kings_game}}, kings + " e1d1"},
        {{{"line", "1. d4   "}, {"moves", "d4 d5"}}, "start d2d4 d7d5"},
        {{{"pgn", "1. d4 d5 2. c5"}, {"moves", "d4 d5"}}, "start d2d4 d7d5", &say::other_game_read},
    });
    check_files({{R"({"id":"a","moves":""})", usual_start + " <id=a> <moves=>"}});

    const Cells players{{"fen", kings}, {"white", R"({"username":"Ann"})"}, {"black", R"({"username":"Bob"})"}};
    BOOST_TEST(read_entries(as_json_object(players)).front().record.title() == "Ann - Bob");

    const Cells twice{{"moves", "d4"}, {"pgn", "[White \"A\"] 1. d4 {good}"}, {"white", R"({"name":"A"})"}};
    for (const std::string& text : {as_json_object(twice), as_csv_table(twice)}) {
        const Record game = read_entries(text, nullptr, {.selection = Selection::game}).front().record;
        BOOST_TEST(game.find("White")->value == "A");
        BOOST_TEST(written({game}, pgn_format)
                       .ends_with("[Result \"*\"]\n[white \"{\\\"name\\\":\\\"A\\\"}\"]\n\n1. d4 {good} *\n\n"));
    }
}

BOOST_AUTO_TEST_CASE(the_lines_of_a_stream_keep_its_start_and_its_variant) {
    const auto last_of = [](std::string_view variant) {
        const Cells first{{"type", "gameFull"},
                          {"variant", std::string{variant}},
                          {"initialFen", kings},
                          {"state", R"({"moves":""})"}};
        return read_entries(as_json_object(first) + R"({"type":"gameState","moves":"e1d1"})").back();
    };
    BOOST_TEST(to_fen(last_of("fromPosition").record.diagram) == king_on_d1);
    BOOST_TEST(last_of("atomic").is_refused());
}

BOOST_AUTO_TEST_CASE(a_header_may_end_in_a_comma_and_a_link_makes_no_table) {
    const std::string table = fmt::format("start_fen,final_fen,moves,\n{},{},Kd1,", kings, king_on_d1);
    const std::string record = fmt::format("{} <start_fen={}> <moves=Kd1>", king_on_d1, kings);
    const std::string link = "https://example.org/?fen=4k3/8/8/8/8/8/8/4K3_w_-_-_0_1";
    check_files({{table, record},
                 {"Report,,,\n" + table, record, &say::skipped_title},
                 {kings + " bm Kd1; url \"" + link + "\"; id \"a\";", kings + " <bm=Kd1> <url=" + link + "> <id=a>"}});
    BOOST_TEST(words(read_entries(as_json_object({{"fen", after_d4}, {"moves", "d4 d5 more"}}), nullptr,
                                  {.selection = Selection::start})
                         .front()
                         .notes.at(0))
                   .find("more") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_variant_is_known_wherever_it_is_named) {
    const auto* refused = &say::variant_unsupported;
    const std::vector<RecordCase> table{
        {{{"fen", kings}, {"rules", "kingofthehill"}}, "refused", refused},
        {{{"fen", kings}, {"Variant", "Three-check"}}, "refused", refused},
        {{{"fen", kings}, {"variant", R"({"key":"atomic","name":"Atomic"})"}}, "refused", refused},
        {{{"fen", after_d4}, {"pgn", "[Variant \"Unheard of\"]\n1. d4"}}, "refused", refused},
        {{{"moves", "d4"}, {"pgn", "[Variant \"Atomic\"]\n1. d4"}}, "refused", refused},
        {{{"id", "a"}, {"variant", R"({"key":"horde"})"}, {"state", R"({"moves":"d2d4"})"}}, "refused", refused},
        {{{"fen", kings}, {"variant", "Najdorf"}}, kings},
        {{{"fen", "4k3/8/8/8/8/8/8/RK6 w Q"}, {"rules", "chess960"}}, "4k3/8/8/8/8/8/8/RK6 w A - 0 1"},
    };
    check_records(table);
    check_records(table, {});
}

BOOST_AUTO_TEST_CASE(a_puzzle_starts_after_its_first_move_once) {
    check_records({
        {{{"PuzzleId", "a"}, {"FEN", kings}, {"Moves", "e1d1 e8d8"}}, king_on_d1},
        {{{"puzzle_id", "a"}, {"fen", kings}, {"moves", R"(["e1d1","e8d8"])"}}, king_on_d1},
        {{{"PuzzleId", "a"}, {"FEN", kings}, {"Moves", "null"}}, "refused", &say::puzzle_without_moves},
        {{{"fen", kings}, {"PuzzleId", "a"}, {"moves", "e1d1"}}, kings + " e1d1"},
    });
    const Record unplayed{Diagram::start(), {{"PuzzleId", "a"}, {"Moves", "d2d4"}}};
    for (const Format* format : {&csv_format, &jsonl_format})
        BOOST_TEST(digest(written({unplayed}, *format)) == usual_start + " <PuzzleId=a> <Moves_2=d2d4>");
}

BOOST_AUTO_TEST_CASE(a_cell_may_hold_epd_and_games_need_no_header) {
    check_files({
        {"Epd,n\n" + kings + " bm Kd1; id \"a\";,1", kings + " <n=1> <bm=Kd1> <id=a>"},
        {"FEN,n\n" + kings + " bm Kd1,1", kings + " <n=1> <bm=Kd1>"},
        {R"({"epd":")" + kings + R"( acd 3;"})", kings + " <acd=3>"},
        {"FEN,n\n" + kings + " moves e1d1,1", "refused", &say::text_after_fen},
        {"\"[Round \"\"2\"\"]\n1. d4\",a", after_d4 + " <column 1=[Round \"2\"]\n1. d4> <column 2=a> <Round=2>"},
        {"\"[Round \"\"2\"\"]\n1. d4\"", after_d4 + " <column 1=[Round \"2\"]\n1. d4> <Round=2>"},
        {"a\t1. d4\nb\t1. d4",
         after_d4 + " <column 1=a> <column 2=1. d4> | " + after_d4 + " <column 1=b> <column 2=1. d4>"},
    });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
