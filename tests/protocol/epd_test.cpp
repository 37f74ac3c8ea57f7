#include <boost/test/unit_test.hpp>

#include "protocol/language/phrases/fen.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "tests/support/readings.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {

BOOST_AUTO_TEST_SUITE(epd_suite)

BOOST_AUTO_TEST_CASE(loose_text_is_kept_unless_it_changes_the_position) {
    using namespace std::string_literals;
    check_files({
        {kings + " bm Kd1; 00:00; id \"a\"", kings + " <bm=Kd1> <note=00:00> <id=a>", &say::kept_as_note},
        {kings + " [0.5]", kings + " <note=[0.5]>", &say::kept_as_note},
        {kings + " bm Kd1;\0\r\n"s + kings + "\0\x1A"s, kings + " <bm=Kd1> | " + kings},
        {kings + " = " + kings, "refused", &say::text_after_fen},
        {kings + " +1+0", "refused", &say::fen_of_variant},
        {"4k3/8/8/8/8/8/8/4K3 w - - 3+3 0 1", "refused", &say::fen_of_variant},
        {"4k3/8/8/8/8/8/8/4K3[Qp] w - - 0 1", "refused", &say::fen_of_variant},
        {"4k3/8/8/8/8/8/8/4K3/Qp w - - 0 1", "refused", &say::fen_of_variant},
        {"4k3/8/8/8/8/8/8/Q~3K3 w - - 0 1", "refused", &say::fen_of_variant},
    });
}

BOOST_AUTO_TEST_CASE(a_damaged_first_position_is_no_title) {
    for (const std::string damaged :
         {"4k3|8|8|8|8|8|8|4K3", R"(4k3\8\8\8\8\8\8\4K3 w)", "4k3 8 8 8 8 8 8 4K3", "4k3888884K3 w - - 0 1"})
        check_files({{fmt::format("{}\n{}", damaged, kings), "refused | " + kings, &say::not_a_fen}});
}

BOOST_AUTO_TEST_CASE(a_backslash_is_plain_where_it_cannot_be_an_escape) {
    check_files({
        {kings + R"( c0 "C:\new\"; c1 "a\b\n";)", kings + R"( <c0=C:\new\> <c1=a\b\n>)"},
        {kings + R"( c0 "C:\\new"; c1 "a\nb\"";)", kings + " <c0=C:\\new> <c1=a\nb\">"},
    });
}

BOOST_AUTO_TEST_CASE(only_numbers_and_legal_moves_stand_bare) {
    const auto operation = [](const char* key, const char* value) {
        const std::string line = written({{diagram(kings), {{key, value}}}}, epd_format);
        return line.substr(line.find(key));
    };
    for (const auto& [key, value] :
         {std::pair{"ce", "-12"}, {"acs", "0.5"}, {"bm", "Kd1 e1e2"}, {"pv", "Kd1 Kd8"}, {"pm", "Kd1"}})
        BOOST_TEST(operation(key, value) == fmt::format("{} {};\n", key, value));
    for (const auto& [key, value] : {std::pair{"Date", "2020.01.02"},
                                     {"Result", "1-0"},
                                     {"Round", "-"},
                                     {"bm", "#1"},
                                     {"bm", "Kd1!"},
                                     {"bm", "e4"},
                                     {"pv", "Kd1 Kd2"},
                                     {"pm", "Kd1 Kd2"},
                                     {"c0", "1"}})
        BOOST_TEST(operation(key, value) == fmt::format("{} \"{}\";\n", key, value));
}

BOOST_AUTO_TEST_CASE(several_operands_pass_through_unchanged) {
    const std::string line = "4k3/8/8/8/8/8/8/4K3 w - - c0 \"a;\" \"b\"; noop 1 2; tcri x \"A B\";\n";
    BOOST_TEST(written({read_entries(line).front().record}, epd_format) == line);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
