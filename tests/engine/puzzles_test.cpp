#include <boost/test/unit_test.hpp>

#include "engine/analysis/summary.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/puzzles/finder.hpp"
#include "engine/puzzles/method.hpp"
#include "engine/puzzles/playout.hpp"
#include "engine/puzzles/tries.hpp"
#include "protocol/notation/move_reader.hpp"
#include "tests/support/endings.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

using puzzles::Theme;

/// The slow and obvious way to tell a mate in two.
bool mates_in_two(const Position& position, Move move) {
    const Position next = position.after(move);
    if (!has_legal_move(next)) return next.in_check();
    return std::ranges::none_of(legal_moves(next), [&](Move reply) { return mating_moves(next.after(reply)).empty(); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(puzzles_suite)

BOOST_AUTO_TEST_CASE(a_clear_puzzle_is_found_under_its_theme_alone) {
    struct Row {
        std::string_view fen;
        Theme theme;
        std::string_view first;
    };
    for (const auto& [fen, theme, first] : {
             Row{"8/1p1r4/2pp4/4pk2/2P5/1P1P2P1/1P1NKP2/R6r b", Theme::free_piece, "Rxa1"},
             Row{"8/1ppk1p2/p2p2p1/P2P4/1P3P2/2K1BB1r/5P2/8 w", Theme::fork, "Bg4+"},
             Row{"2R5/7p/3k1pp1/4p3/P7/1P1r1P1P/6PK/8 w", Theme::skewer, "Rd8+"},
             Row{"6k1/5R1p/pp4p1/3B4/8/6K1/1r5P/8 w", Theme::discovered_attack, "Rf2+"},
             Row{"8/k4p1p/2pr4/p2N4/3b4/PR4PK/5r1P/1R6 w", Theme::mate_in_two, "Rb7+"},
         }) {
        const Position position = playable(fen);
        for (const Theme each : {Theme::free_piece, Theme::fork, Theme::pin, Theme::skewer, Theme::discovered_attack,
                                 Theme::mate_in_two, Theme::back_rank}) {
            const auto puzzle = find_puzzle(position, each);
            BOOST_TEST(puzzle.has_value() == (each == theme), fen);
            BOOST_TEST((!puzzle || puzzle->game.moves().front() == *read_move(position, first)), fen);
        }
    }
}

BOOST_AUTO_TEST_CASE(of_a_mate_in_two_just_the_moves_that_mate_are_right_and_every_escape_is_one) {
    Rng rng{27};
    endings::Prober prober{tables()};
    for (int found = 0; found < cases(8);) {
        const Position position = scattered_ending("QRRnp", rng);
        const MoveList moves = legal_moves(position);
        const auto* key = std::ranges::find_if(moves, [&](Move move) { return mates_in_two(position, move); });
        if (key == moves.end() || !mating_moves(position).empty()) continue;
        ++found;
        const Move reply = legal_moves(position.after(*key))[0];
        const auto puzzle =
            puzzles::Puzzle::of(position, {*key, reply, mating_moves(position.after(*key).after(reply))[0]});
        BOOST_TEST(!find_flaw(puzzle, prober));
        for (const puzzles::Try& tried : judge_tries(puzzle, 0, prober)) {
            BOOST_TEST(tried.is_right() == mates_in_two(position, tried.move));
            if (tried.verdict == puzzles::Try::Verdict::lets_mate_go)
                BOOST_TEST(mating_moves(position.after(tried.move).after(tried.reply)).empty());
        }
    }
}

BOOST_AUTO_TEST_CASE(a_pupil_who_only_keeps_the_win_always_has_a_move_and_is_never_drawn) {
    Rng rng{28};
    endings::Prober prober{tables()};
    for (int run = 0; run < cases(6);) {
        Game game{scattered_ending(run % 2 == 0 ? "R" : "P", rng)};
        if (!is_playable(game.position(), puzzles::Goal::mate, prober)) continue;
        ++run;
        while (!finish_of(game, puzzles::Goal::mate)) {
            std::vector<puzzles::Step> steps = puzzles::judge_steps(game, prober);
            BOOST_REQUIRE(!steps.front().slip);
            std::erase_if(steps, [](const puzzles::Step& step) { return step.slip.has_value(); });
            game.play(rng.pick(steps).commentary.move);
            if (has_legal_move(game.position())) game.play(puzzles::resistance(game, prober));
            BOOST_REQUIRE((game.position().clock() <= fifty_move_plies));
        }
    }
}

BOOST_AUTO_TEST_CASE(in_a_draw_the_attacker_leaves_the_fewest_right_replies) {
    endings::Prober prober{tables()};
    const Game drawn{playable("8/8/4k3/8/4P3/4K3/8/8 w")};
    const Position next = drawn.position().after(puzzles::resistance(drawn, prober));
    BOOST_TEST(endings::keeping_moves(next, prober).size() == 1U);
    BOOST_TEST(legal_moves(next).size() > 3U);
}

BOOST_AUTO_TEST_CASE(a_box_leaks_where_a_king_hides_the_line) {
    BOOST_TEST(puzzles::box_of(playable("8/8/6k1/8/4R3/3K4/8/8 b"), Color::black).size() == 12);
    BOOST_TEST(puzzles::box_of(playable("7k/8/8/8/RK6/8/8/8 b"), Color::black).size() > 32);
    BOOST_TEST(puzzles::box_of(playable("7k/8/8/8/R7/8/1P6/K7 b"), Color::black).empty());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
