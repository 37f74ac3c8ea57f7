#include <boost/test/unit_test.hpp>

#include "engine/base/parallel.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/endings/best_play.hpp"
#include "engine/endings/survey.hpp"
#include "protocol/reports/outcome_report.hpp"
#include "tests/support/endings.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

using endings::Prober;

/// For the side to move, with the fifty-move rule: 1 for a win, 0 for a draw and -1 for a loss.
int result_by_clock(const Position& position, Prober& prober) {
    if (!has_legal_move(position)) return -int{position.in_check()};
    if (position.clock() >= fifty_move_plies) return 0;
    int best = -1;
    for (const Move move : legal_moves(position))
        best = std::max(best, static_cast<int>(judge_by_clock(position, move, prober).value().wdl) / 2);
    return best;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(endings_suite)

BOOST_AUTO_TEST_CASE(known_positions_have_their_outcomes) {
    const std::vector<std::array<std::string_view, 2>> table{
        {"7k/8/6K1/8/8/8/8/R7 w", "win 1"},
        {"R6k/8/6K1/8/8/8/8/8 b", "loss 0"},
        {"7k/5Q2/6K1/8/8/8/8/8 b", "draw"},
        {"7K/8/k1P5/7p/8/8/8/8 w", "draw"},  // Réti's study
        {"7K/8/k1P5/7p/8/8/8/8 b", "win"},
        {"8/8/1KP5/3r4/8/8/8/k7 w", "win"},  // Saavedra's
        // Castling wins the rook.
        {"3k4/8/8/8/8/8/1r6/R3K3 w Q", "win"},
        {"3k4/8/8/8/8/8/1r6/R3K3 w -", "draw"},
        {"7k/8/8/Pp6/8/8/8/7K w - b6", "win"},
        // More men, but the game is over.
        {"rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w", "loss 0"},
        {"k1b5/1b6/8/8/8/8/6B1/5B1K w", "draw"},
        {"k7/8/8/8/8/8/8/KQQQ4 b", "unknown"},
    };
    for (const auto& [fen, expected] : table) {
        const std::string found = to_result(Prober{tables()}.probe(playable(fen)));
        BOOST_TEST((found == expected || first_word(found) == expected), fen << ": " << found);
    }
}

BOOST_AUTO_TEST_CASE(the_longest_mates_are_the_published_ones) {
    const std::vector<std::pair<std::string_view, int>> table{{"Q", 10},  {"R", 16},  {"P", 28},  {"BB", 19},
                                                              {"B", 0},   {"BN", 33}, {"Qq", 13}, {"Qr", 35},
                                                              {"Rb", 29}, {"Rn", 40}, {"Rp", 43}, {"Pp", 33}};
    for (const auto& [ending, moves] : table) {
        const auto longest = solve_ending(material_in(ending), tables(), endings::unwatched).value();
        BOOST_TEST(longest.moves == moves, ending);
        BOOST_TEST_REQUIRE(longest.diagram.has_value() == (moves > 0));
        if (!longest.diagram) continue;
        BOOST_TEST((material_of(longest.diagram->board) == material_in(ending)));
        BOOST_TEST((Prober{tables()}.probe(*Position::from(*longest.diagram)) == Outcome{Outcome::Result::win, moves}));
    }
}

BOOST_AUTO_TEST_CASE(an_outcome_is_the_best_of_its_moves) {
    Rng rng{21};
    Prober prober{tables()};
    for (const std::string& ending : all_endings()) {
        for (int i = 0; i < cases(200); ++i) {
            const Position position = scattered_ending(ending, rng);
            BOOST_REQUIRE_MESSAGE(agrees_with_its_moves(position, prober), to_fen(position.diagram()));
        }
    }
}

BOOST_AUTO_TEST_CASE(so_it_is_round_a_double_step) {
    Rng rng{22};
    Prober prober{tables()};
    int changed_by_the_capture = 0;
    for (int i = 0; i < cases(2000); ++i) {
        const Color side = rng.pick(colors);
        const Square home = rng.pick(SquareSet::rank(side, 1));
        const Move double_step{home, home + 2 * forward_step(side)};
        Diagram diagram{.turn = side};
        diagram.board.put(home, {side, Role::pawn});
        diagram.board.put(rng.pick(SquareSet{double_step.to()}.beside()), {opposite(side), Role::pawn});
        for (const Color color : colors) diagram.board.put(rng.pick(~diagram.board.occupied()), {color, Role::king});
        const auto before = Position::from(diagram);
        if (!before || !is_legal(*before, double_step)) continue;
        const Position after = before->after(double_step);
        BOOST_REQUIRE_MESSAGE(agrees_with_its_moves(*before, prober) && agrees_with_its_moves(after, prober),
                              to_fen(diagram));
        changed_by_the_capture +=
            int{prober.probe(after) != prober.probe(*Position::from({after.board(), after.turn()}))};
    }
    BOOST_TEST(changed_by_the_capture > 100);
}

BOOST_AUTO_TEST_CASE(so_it_is_with_castling_rights) {
    Rng rng{23};
    Prober prober{tables()};
    for (const char* fen : {"r3k3/8/8/8/8/8/8/4K2R w Kq", "8/8/8/5k2/8/8/8/1RK5 w B", "8/8/1k6/8/8/8/6p1/R3K3 w Q",
                            "8/8/8/3k4/8/8/8/R3K2R w KQ", "5kr1/8/8/8/8/2Q5/8/3K4 w g", "4k2r/8/8/8/3B4/8/8/K7 b k",
                            "2rk4/8/8/8/8/8/8/R5K1 w Ac"}) {
        for (int i = 0; i < cases(50); ++i) {
            Position position = playable(fen);
            for (int ply = 0; ply < 12 && position.diagram().castling.any() && has_legal_move(position); ++ply) {
                BOOST_REQUIRE_MESSAGE(agrees_with_its_moves(position, prober), to_fen(position.diagram()));
                position.play(rng.pick(legal_moves(position)));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_best_line_is_as_long_as_the_distance_and_mates) {
    Rng rng{24};
    Prober prober{tables()};
    for (int i = 0; i < cases(100); ++i) {
        Position position = scattered_ending(rng.pick(std::array{"Pp", "Qr", "P"}), rng);
        const Outcome outcome = prober.probe(position).value();
        const std::vector<Move> line = best_line(position, prober);
        for (const Move move : line) position.play(move);
        BOOST_TEST((prober.probe(position) == (outcome.is_draw() ? outcome : Outcome{Outcome::Result::loss, 0})));
        if (!outcome.is_draw()) BOOST_TEST(std::ssize(line) == outcome.plies());
    }
}

BOOST_AUTO_TEST_CASE(a_verdict_by_the_clock_follows_from_those_after_it) {
    Rng rng{29};
    Prober prober{tables()};
    // With two rooks, a forced capture can be the only way to set the clock back; and so can the loser's pawn move.
    for (const std::string_view ending : {"R", "P", "RR", "Qr", "Rp"}) {
        int late_wins = 0;
        for (int i = 0; i < cases(400);) {
            Diagram diagram = scattered_ending(ending, rng).diagram();
            diagram.clock = fifty_move_plies - 1 - rng.below(rng.one_in(2) ? 8 : 50);
            const Position position = *Position::from(diagram);
            if (!has_legal_move(position)) continue;
            ++i;
            const Move move = rng.pick(legal_moves(position));
            const auto verdict = judge_by_clock(position, move, prober).value();
            BOOST_TEST(static_cast<int>(verdict.wdl) / 2 == -result_by_clock(position.after(move), prober),
                       to_fen(diagram));
            late_wins += int{std::abs(static_cast<int>(verdict.wdl)) == 1};
        }
        BOOST_TEST(late_wins > 0, ending);
    }
}

BOOST_AUTO_TEST_SUITE_END()

// It takes minutes, so it is in no suite, and runs only if it is named.
BOOST_AUTO_TEST_CASE(every_outcome_is_the_best_of_its_moves, *boost::unit_test::disabled()) {
    const std::vector<std::string> all = all_endings();
    const SquareSet queenside{std::uint64_t{0x0f0f0f0f0f0f0f0f}};
    std::atomic<std::uint64_t> positions = 0;
    std::atomic<std::uint64_t> wrong = 0;
    for_each_index(all.size(), 2, [&](std::size_t number) {
        Prober prober{tables()};
        const bool has_pawns = all[number].find_first_of("Pp") != std::string::npos;
        std::uint64_t count = 0;
        for_each_position(all[number], has_pawns ? queenside : endings::triangle, [&](const Position& position) {
            ++count;
            if (!agrees_with_its_moves(position, prober)) ++wrong;
        });
        positions += count;
    });
    BOOST_TEST_MESSAGE(positions << " positions");
    BOOST_TEST(wrong == 0U);
}

}  // namespace korol::test
