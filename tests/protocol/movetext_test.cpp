// Whole games, under `Selection::game`.

#include <map>

#include "engine/chess/movegen.hpp"
#include "protocol/formats/variations.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/move_writer.hpp"
#include "tests/support/readings.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

std::vector<Entry> read_games(std::string_view text, const Format* format = &pgn_format) {
    return read_entries(text, format, {.selection = Selection::game});
}

/// The movetext of each game, as it is written again.
std::string rewritten(std::string_view pgn) {
    std::vector<std::string> games;
    for (const Entry& game : read_games(pgn))
        games.push_back(game.is_refused() ? "refused" : to_pgn(game.record.diagram, *game.record.movetext, "*"));
    return fmt::to_string(fmt::join(games, " | "));
}

void add_random_comment(Rng& rng, Movetext& movetext) {
    constexpr std::array texts{
        "", " a ", "two\n\n  lines \n", "\u00bd \u2014 \u00b1", "(1. e4 1-0", "\n% [Event \"x\"]"};
    if (rng.one_in(4)) movetext.emplace_back(Comment{rng.pick(texts)});
    if (rng.one_in(12)) movetext.emplace_back(Comment{" to the end }", Comment::Form::semicolon});
    if (rng.one_in(20)) movetext.emplace_back(Comment{" escaped", Comment::Form::escape});
}

void add_random_line(Rng& rng, Position position, int depth, Movetext& movetext) {
    add_random_comment(rng, movetext);
    for (int plies = rng.between(1, 24 >> 2 * depth); plies > 0 && has_legal_move(position); --plies) {
        const Move move = !position.in_check() && rng.one_in(30) ? Move::none() : rng.pick(legal_moves(position));
        movetext.emplace_back(move);
        if (move && rng.one_in(5)) movetext.emplace_back(Sign{rng.pick(std::array{"!", "?!", "$14", "+-", "=", "N"})});
        add_random_comment(rng, movetext);
        while (depth < 2 && rng.one_in(5)) {
            movetext.emplace_back(Variation::start);
            add_random_line(rng, position, depth + 1, movetext);
            movetext.emplace_back(Variation::end);
            add_random_comment(rng, movetext);
        }
        position.play_or_pass(move);
    }
}

/// Each place of a game that begins as usual, as the moves that lead there, by their text.
using Places = std::map<std::string, std::vector<Move>>;

void add_place(Places& places, std::span<const Move> moves) {
    places[line_text(Position::start(), moves, Notation::uci)].assign(moves.begin(), moves.end());
}

Places places_in(const Movetext& movetext) {
    Places places;
    std::vector<std::vector<Move>> lines(1);
    for (const MovetextElement& element : movetext) {
        if (const auto* move = std::get_if<Move>(&element)) {
            lines.back().push_back(*move);
            add_place(places, lines.back());
        }
        if (element == MovetextElement{Variation::end}) lines.pop_back();
        if (element != MovetextElement{Variation::start}) continue;
        lines.push_back(lines.back());
        lines.back().pop_back();
    }
    return places;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(movetext_suite)

BOOST_AUTO_TEST_CASE(a_game_is_spelled_as_the_standard_has_it_and_keeps_what_is_said) {
    const std::vector<std::pair<std::string_view, std::string_view>> table{
        {"{a}1.e2e4!?{b}e5 $1(1...c5(1...e6{c})2.Nf3)2.Nf3+- 1-0{d}",
         "{a} 1. e4!? {b} 1... e5 $1 ( 1... c5 ( 1... e6 {c} ) 2. Nf3 ) 2. Nf3 +- {d} *"},
        {"1. e4 f5 2. Qh5+!! g6, 3. Qxg6++- *", "1. e4 f5 2. Qh5+!! g6 3. Qxg6+ +- *"},
        {"1. e4+= f5 2. Qh5+= g6+ 3. Qxg6+/- *", "1. e4 += f5 2. Qh5+ = g6 3. Qxg6+ +/- *"},
        {"1. e4 a6 2. e5 d5 3. exd6 e.p. Z0 *", "1. e4 a6 2. e5 d5 3. exd6 -- *"},
        {"1. \u2658f3\u00b1 {\u00bd \u2014 \u2658} d5\u2049 \u2605 *",
         "1. Nf3 $16 {\u00bd \u2014 \u2658} 1... d5!? { \u2605 } *"},
        {"1. e4 { a \r\n\r\n b } ; c\r\ne5 *", "1. e4 { a \n\n b }\n; c\n1... e5 *"},
        {"1. e4 () (1. d4 1-0) e5 *", "1. e4 ( 1. d4 { 1-0 } ) 1... e5 *"},
        {"1. e4 1-0 {won}\n\n{next} 1. d4 *\n\n{last}", "1. e4 {won} * | {next} 1. d4 {last} *"},
        {"[Event \"a\"]\n\n1. e5 {lost} *\n\n[Event \"b\"]\n\n{only} *", "refused | {only} *"},
    };
    for (const auto& [pgn, expected] : table) BOOST_TEST(rewritten(pgn) == expected);
}

BOOST_AUTO_TEST_CASE(a_variation_that_cannot_be_played_is_kept_as_a_comment) {
    const std::vector<std::pair<std::string_view, std::string_view>> table{
        {"1. e4 (1. d4 Ke3 2. c4 $2 (2. e4) {x} e6) e5 *",
         "1. e4 ( 1. d4 { Ke3 2. c4 $2 ( 2. e4 ) } {x} { e6 } ) 1... e5 *"},
        {"1. e4 (a good move) e5 *", "1. e4 { a good move } 1... e5 *"},
        {"[Event \"a\"] (1. d4) 1. e4 *", "{ ( 1. d4 ) } 1. e4 *"},
    };
    for (const auto& [pgn, expected] : table) {
        BOOST_TEST(rewritten(pgn) == expected);
        const Notes notes = read_games(pgn).at(0).notes;
        BOOST_TEST((notes.size() == 1 && notes.front().is(say::variation_kept_as_comment)));
        BOOST_TEST(read_entries(pgn, &pgn_format).at(0).notes.empty());
    }
}

BOOST_AUTO_TEST_CASE(any_game_comes_back_whole_from_pgn_and_as_its_main_line_from_the_rest) {
    Rng rng{14};
    for (int i = 0; i < 150; ++i) {
        const Position start = random_game(rng, rng.one_in(2) ? 0 : rng.between(1, 30));
        Record game{without_idle_en_passant(start.diagram()), {{"White", "A"}}, Movetext{}};
        add_random_line(rng, start, 0, *game.movetext);
        const std::vector<Move> main_line = main_line_of(*game.movetext);
        for (const Format* format : {&pgn_format, &csv_format, &jsonl_format, &epd_format, &kpos_format}) {
            const std::string text = written({game, game}, *format);
            const std::vector<Entry> back = read_games(text, format);
            BOOST_REQUIRE_MESSAGE(back.size() == 2, text);
            const Movetext expected =
                format == &pgn_format ? *game.movetext : Movetext{main_line.begin(), main_line.end()};
            for (Entry entry : back) {
                std::erase_if(entry.record.fields, [](const Field& field) { return field.repeats_game; });
                BOOST_REQUIRE_MESSAGE(entry.notes.empty() && entry.moves == main_line &&
                                          entry.record.movetext == expected && digest(entry.record) == digest(game),
                                      text);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_field_of_moves_that_is_no_game_stays_a_field) {
    check_files({{kings + " moves \"e2e4\";", kings + " <moves=e2e4>", &say::only_position_read},
                 {kings + " moves 3;", kings + " <moves=3>"},
                 {kings + " MOVES \"Ke2\";", kings + " <MOVES=Ke2>"}},
                {.selection = Selection::game});
}

BOOST_AUTO_TEST_CASE(a_game_past_the_limit_costs_only_itself) {
    std::string comments;
    for (std::size_t i = 0; i < max_movetext_elements + 9; ++i) comments += "{}";
    const std::vector<Entry> games = read_games("1. e4 " + comments + " *\n\n1. d4 {a} *");
    BOOST_TEST(says(games.at(0).cause, say::game_too_long));
    BOOST_TEST(games.at(1).record.movetext.value().size() == 2U);
}

BOOST_AUTO_TEST_CASE(comments_belong_to_the_move_before_them) {
    const Record game =
        read_games("{start} 1. e4 { a } (1. d4 {no}) {b} e5 2. Nf3 {[%evalx 1] [%eval -0.5]} *").at(0).record;
    const std::vector<std::string> comments = comments_on_main_line(*game.movetext);
    BOOST_TEST((comments == std::vector<std::string>{"a b", "", "[%evalx 1] [%eval -0.5]"}));
    BOOST_TEST(embedded_command(comments[2], "eval").value() == "-0.5");
    BOOST_TEST(!embedded_command("[%clk 1", "clk"));

    const std::vector<std::size_t> plies{0, 1, 2};
    const Movetext marked = with_comment_at(*game.movetext, plies, {"m"});
    BOOST_TEST(
        to_pgn(game.diagram, marked, "*").starts_with("{start} {m} 1. e4 { a } {m} ( 1. d4 {no} ) {b} 1... e5 {m} 2."));
    BOOST_TEST((with_comment_at(marked, plies, {"m"}) == marked));
    BOOST_TEST((with_comment_at(marked, {}, {"m"}) == game.movetext));
}

BOOST_AUTO_TEST_CASE(a_side_line_adds_its_own_positions_to_a_game_and_no_others) {
    Rng rng{15};
    for (int i = 0; i < 300; ++i) {
        Movetext movetext;
        add_random_line(rng, Position::start(), 0, movetext);
        Places places = places_in(movetext);
        Game game{Position::start(), rng.pick(places).second};
        game = game.at(static_cast<std::size_t>(rng.between(0, static_cast<int>(game.moves().size()))));
        for (int plies = rng.between(1, 3); plies > 0 && has_legal_move(game.position()); --plies) {
            game.play(rng.pick(legal_moves(game.position())));
            add_place(places, game.moves().first(game.ply()));
        }
        const Movetext grown = with_variation(movetext, game.moves());
        const std::string pgn = to_pgn(Diagram::start(), grown, "*");
        BOOST_REQUIRE_MESSAGE(places_in(grown) == places && main_line_of(grown) == main_line_of(movetext), pgn);
        const std::vector<Move> main_line = main_line_of(grown);
        BOOST_REQUIRE_MESSAGE(places_in(with_variations_of({main_line.begin(), main_line.end()}, grown)) == places,
                              pgn);
        BOOST_REQUIRE_MESSAGE(with_variation(grown, game.moves()) == grown, pgn);
        BOOST_REQUIRE_MESSAGE(read_games(pgn).at(0).record.movetext == grown, pgn);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
