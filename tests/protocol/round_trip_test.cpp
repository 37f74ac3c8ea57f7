#include <fmt/format.h>

#include <boost/test/unit_test.hpp>

#include "protocol/language/phrases/formats.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/texts.hpp"

namespace korol::test {
namespace {

std::string arbitrary_text(Rng& rng, bool line_breaks) {
    constexpr std::array<std::string_view, 30> pieces{"\u041a\u043e\u0440\u043e\u043b\u044c",
                                                      "\"",
                                                      "'",
                                                      ";",
                                                      ",",
                                                      "=1+1",
                                                      "[position]",
                                                      " ",
                                                      "\t",
                                                      "\\",
                                                      "\\n",
                                                      ":",
                                                      "#",
                                                      "-",
                                                      "@",
                                                      "]",
                                                      "{",
                                                      "|",
                                                      "e4",
                                                      "12",
                                                      "\x1b",
                                                      "\u00a0",
                                                      "\u2014",
                                                      "\u201d",
                                                      "FEN",
                                                      "Move",
                                                      "turn",
                                                      "\n",
                                                      "\r\n",
                                                      "\r"};
    std::string text;
    for (int count = rng.below(6); count > 0; --count)
        text += pieces[rng.below(int{pieces.size()} - (line_breaks ? 0 : 3))];
    return text;
}

struct Capacity {
    const Format& format;
    int fields;
    bool any_key, line_breaks;
};

std::vector<Record> arbitrary_records(Rng& rng, const Capacity& capacity) {
    // Columns have one order for all rows, so the records of a file share their keys.
    std::vector<std::string> keys;
    for (int count = rng.between(0, capacity.fields); count > 0; --count) {
        keys.push_back(capacity.any_key ? arbitrary_text(rng, true)
                                        : fmt::format("{}{}", rng.one_in(2) ? "c" : "Key_", count));
        if (&capacity.format == &jsonl_format) keys.back() += fmt::to_string(count);
    }
    std::vector<Record> records(3);
    for (Record& record : records) {
        record.diagram = scattered_diagram(rng);
        record.diagram.clock = rng.below(3);
        record.diagram.move_number = rng.between(1, 3);
        for (const std::string& key : keys) record.fields.push_back({key, arbitrary_text(rng, capacity.line_breaks)});
    }
    return records;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(round_trip_suite)

BOOST_AUTO_TEST_CASE(what_a_format_can_hold_comes_back_unchanged) {
    Rng rng{16};
    for (const Capacity& capacity : {Capacity{kpos_format, 4, true, true}, Capacity{csv_format, 4, true, true},
                                     Capacity{jsonl_format, 4, true, true}, Capacity{epd_format, 4, false, true},
                                     Capacity{pgn_format, 4, false, false}, Capacity{fen_format, 0, false, false}}) {
        for (int i = 0; i < cases(400); ++i) {
            const std::vector<Record> records = arbitrary_records(rng, capacity);
            const std::string text = written(records, capacity.format);
            std::vector<Entry> entries = read_entries(text);
            BOOST_REQUIRE_MESSAGE(entries.size() == records.size(), text);
            for (std::size_t n = 0; n < records.size(); ++n) {
                Record& back = entries[n].record;
                if (&capacity.format == &pgn_format) std::erase(back.fields, Field{"Variant", "Chess960"});
                BOOST_REQUIRE_MESSAGE(
                    !entries[n].is_refused() && back.diagram == records[n].diagram && back.fields == records[n].fields,
                    text);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(what_it_cannot_hold_is_listed) {
    StringSink sink;
    const auto writer = pgn_format.create(sink);
    BOOST_TEST(!writer->write(
        {Diagram::start(), {{"\u0442\u0435\u043c\u0430", "x"}, {"Best move", "e4"}, {"FEN", "y"}, {"note", "a\nb"}}}));
    BOOST_TEST(words(writer->losses().warning().value()) ==
               "the output format cannot hold everything: dropped \u0442\u0435\u043c\u0430; renamed Best move to "
               "Best_move and FEN to FEN_2; "
               "put spaces for the line breaks or NULs in note");
}

BOOST_AUTO_TEST_CASE(whatever_is_written_can_be_read) {
    using namespace std::string_literals;
    const Position late = playable("4k3/8/8/8/8/8/8/4K3 b - - 999999999 999999999");
    const std::vector<Record> records{
        {Diagram::start(), {{"a", std::string(9, '\0')}, {"b\0"s, "C:\nx"}, {"c", "C:\nx\""}}},
        {Diagram::start(), {{"4k3/8/8/8/8/8/8/4K3 w", "x"}, {"Variant", "FRC"}}},
        {Diagram::start(), std::vector<Field>(max_fields, {"key", "1"})},
        {late.after(move(late, "Kd8")).diagram(), {}},
    };
    for (const Format* format : all_formats()) {
        for (const Record& record : records) {
            const std::vector<Entry> back = read_entries(written({record}, *format));
            BOOST_TEST((back.size() == 1 && !back[0].is_refused() && back[0].record.diagram == record.diagram),
                       format->name);
        }
    }
}

BOOST_AUTO_TEST_CASE(what_could_not_be_read_is_not_written) {
    StringSink sink;
    const auto writer = jsonl_format.create(sink);
    const Failure too_large = writer->write({Diagram::start(), {{"a", std::string(max_record_bytes / 6, '\1')}}});
    const Failure too_many = writer->write({Diagram::start(), std::vector<Field>(max_fields + 1)});
    BOOST_TEST((says(too_large.value(), say::record_too_large) && says(too_many.value(), say::too_many_fields) &&
                sink.text.empty()));
}

BOOST_AUTO_TEST_CASE(a_csv_cell_is_never_a_formula) {
    const Record record{Diagram{}, {{"=a", "=1+1"}, {"b", "-2.5"}, {"c", "-2+3"}, {"d", "'x"}, {"e", "@x"}}};
    BOOST_TEST(written({record}, csv_format) ==
               "FEN,'=a,b,c,d,e\n8/8/8/8/8/8/8/8 w - - 0 1,'=1+1,-2.5,'-2+3,''x,'@x\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
