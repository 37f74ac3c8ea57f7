#include "engine/review/review.hpp"

#include <boost/test/unit_test.hpp>

#include "engine/review/retrial.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/review/reason.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/texts.hpp"

namespace korol::test {
namespace {

using review::Grade;

/// The verdict on the first move of `played`, by an engine that has said just this.
std::optional<review::Mistake> judged(std::string_view fen, Score best, std::string_view line, Score after,
                                      std::string_view played) {
    const Game game{playable(fen)};
    endings::Prober prober{tables()};
    review::Assessor assessor{[](const Game&, std::uint64_t) { return review::Estimate{}; }, prober};
    return find_mistake(game, {best, *read_line(game.position(), line)}, {after, *read_line(game.position(), played)},
                        assessor);
}

review::Review reviewed(std::string_view fen, std::string_view moves) {
    Searcher searcher{1};
    endings::Prober prober{tables()};
    review::Assessor assessor{review::own_engine(searcher), prober};
    return *review_game(Game{playable(fen), *read_line(playable(fen), moves)}, {.nodes = 5000}, assessor);
}

std::string told(const review::Mistake& mistake) {
    return std::string{kind_names[mistake.kind]} + ": " + words(say::paragraph(reason_for(mistake, Voice::to_player)));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(review_suite)

BOOST_AUTO_TEST_CASE(grades_are_lichess_s) {
    const Score mates = mating_at(5);
    const std::vector<std::tuple<Score, Score, std::optional<Grade>>> table{{0, -54, std::nullopt},
                                                                            {0, -55, Grade::inaccuracy},
                                                                            {0, -110, Grade::inaccuracy},
                                                                            {0, -111, Grade::mistake},
                                                                            {0, -168, Grade::mistake},
                                                                            {0, -169, Grade::blunder},
                                                                            {2000, 900, std::nullopt},
                                                                            {0, 300, std::nullopt},
                                                                            {mates, mating_at(21), std::nullopt},
                                                                            {mates, 1000, Grade::inaccuracy},
                                                                            {mates, 999, Grade::mistake},
                                                                            {mates, 700, Grade::blunder},
                                                                            {mates, -mates, Grade::blunder},
                                                                            {-700, -mates, Grade::blunder},
                                                                            {-701, -mates, Grade::mistake},
                                                                            {-1000, -mates, Grade::inaccuracy},
                                                                            {mated_at(20), mated_at(2), std::nullopt}};
    for (const auto& [best, played, grade] : table)
        BOOST_TEST((review::grade_of(best, played) == grade), best << ' ' << played);
    BOOST_TEST(review::move_accuracy(0, -169) == 51.36, boost::test_tools::tolerance(0.001));
    BOOST_TEST(review::game_accuracy(std::array{100.0, 25.0}) == 51.25, boost::test_tools::tolerance(0.001));
}

BOOST_AUTO_TEST_CASE(a_reason_says_what_the_line_shows) {
    struct Row {
        std::string_view fen;
        Score best;
        std::string_view line;
        Score after;
        std::string_view played, reason;
    };
    for (const auto& [fen, best, line, after, played, reason] : {
             Row{"2q3k1/5ppp/8/8/2B5/4N3/5PPP/6K1 w", 0, "h3 h6", -400, "Nd5 Qxc4 Ne3 Qd3",
                 "loses-material: Nd5 leaves the bishop on c4 unprotected, and Qxc4 takes it. h3 was better."},
             Row{"r3k3/7p/8/3N4/8/8/7P/4K3 w", 400, "Nc7+ Kd7 Nxa8 h5 Nb6+ Kc6", -200, "h3 Kd7",
                 "misses-material: You had Nc7+, which forks the king on e8 and the rook on a8, and wins a rook."},
             Row{"r3k3/7p/8/3N4/8/8/7P/4K3 b", 200, "Kd7 h3", -400, "h6 Nc7+ Kd7 Nxa8 h5 Nb6+ Kc6",
                 "loses-material: h6 loses a rook: Nc7+ forks the king on e8 and the rook on a8. Kd7 was better."},
             Row{"3q2k1/5ppp/5n2/6B1/8/8/5PPP/4Q1K1 b", 0, "h6 Be3", -900, "Nd5 Bxd8 h6",
                 "loses-material: Nd5 exposes the queen on d8 to the bishop on g5, and Bxd8 takes it. h6 was better."},
             Row{"6k1/5ppp/4p3/3N4/8/8/5PPP/6K1 w", 300, "Ne3 h6", -200, "h3 exd5 Kf1",
                 "loses-material: h3 leaves the knight on d5 under attack, and exd5 takes it. Ne3 was better."},
             Row{"6k1/5ppp/4p3/8/2P5/8/5PPP/3R2K1 w", 500, "h3 h6", -100, "Rd5 exd5 cxd5 Kf8",
                 "loses-material: Rd5 puts the rook on an attacked square, and exd5 wins it for a pawn. h3 was "
                 "better."},
             Row{"6k1/5ppp/4p3/3p4/8/8/5PPP/3R2K1 w", 400, "h3 h6", -100, "Rxd5 exd5 Kf1",
                 "loses-material: Rxd5 loses a rook for a pawn, since exd5 takes back. h3 was better."},
             Row{"4r1k1/5ppp/8/8/8/8/5PPP/R5K1 w", 0, "h3 h6", mated_at(2), "Ra7 Re1#",
                 "allows-mate: Ra7 allows a back-rank mate: Re1#. h3 was better."},
             Row{"6k1/5ppp/8/8/8/8/5PPP/R5K1 w", mating_at(1), "Ra8#", 600, "h3 h6",
                 "misses-mate: You had a back-rank mate: Ra8#."},
             Row{"6k1/5ppp/8/8/8/2n5/1P3PPP/6K1 w - - 0 9", 100, "bxc3 Kf8", -300, "h3 Nd5",
                 "misses-material: You had bxc3, which takes the unprotected knight on c3."},
             Row{"r4rk1/pbppR1pp/1p6/8/6P1/2P2N2/P4P1P/4R1K1 w", 0, "Ng5 h6", -400, "a3 Rxf3 Rxd7 Rf7 Rd3 h6",
                 "loses-material: a3 loses a knight for a pawn after 1... Rxf3 2. Rxd7. Ng5 was better."},
             Row{"r3k2r/pppq2pp/2n1bp2/1N1p4/8/1PPR1B2/P1Q2PPP/2K1R3 b", 0, "Kf7 h3", -400, "h6 Rxe6+ Kf7 Re1 a6",
                 "loses-material: h6 loses a bishop: after Rxe6+, if Qxe6, then Nxc7+ forks the king on e8, the queen "
                 "on e6 and the rook on a8. Kf7 was better."},
             Row{"rn2kbnr/p1pp1ppp/1p2p3/8/7q/3BP2b/PPPP1P1R/RNBQK3 w", 0, "Qf3 Nc6 Rxh3 Qf6 Qxf6 Nxf6", -400, "a3 Nf6",
                 "misses-material: You had Qf3, which sets up a double threat against the rook on a8 and the bishop on "
                 "h3, and wins a bishop."},
             Row{"6k1/6p1/8/7Q/8/r7/qr4PP/7K b", mating_at(3), "Rb1+ Qd1 Rxd1#", 0, "Rc3 Qe8+ Kh7 Qh5+ Kg8 Qe8+ Kh7",
                 "misses-mate: Rc3 allows a perpetual check: 2. Qe8+ Kh7 3. Qh5+ Kg8. You had mate in 2: 1... Rb1+ 2. "
                 "Qd1 Rxd1#."},
             Row{"1r5k/ppp2q1p/3p1p2/4p3/4P3/2Q3r1/PPP2PPP/2KR4 w", 200, "hxg3 Kg7 a3 h6", 0,
                 "Qxg3 Qxa2 Qa3 Qxa3 bxa3 Kg7", "other: hxg3 was better."},
             // Trades elsewhere only put the loss off.
             Row{"r3k2r/pp2bppp/2p1bn2/q2p2B1/2PpP1B1/1P1P2P1/P4P1P/R2QK1NR w KQkq", 0, "Bd2 Bb4", -500,
                 "Qd2 Bb4 Bxe6 fxe6 exd5 exd5 Nf3 Bxd2+ Bxd2 Qb6 O-O O-O",
                 "loses-material: Qd2 loses the queen for a bishop: Bb4 pins the queen on d2 to the king on e1. Bd2 "
                 "was better."},
             // Each first move attacks two men, but neither falls; or the loss is more than the lesser of the two.
             Row{"3r1rk1/p4ppp/2p1bq2/p1b5/4PP1N/1RpP2P1/2P3BP/3QK2R w K", 200, "e5 Qe7 Rxc3 Bd5 Kf1 h6", 0, "Rb7 h6",
                 "misses-material: You had e5, which wins a pawn: 1. e5 Qe7 2. Rxc3."},
             Row{"N1b2k1r/1p2nppp/2np2q1/2b1p1B1/p1B1P2P/3P1Q2/PPP1NPP1/R3K2R b KQ", -300, "h5 O-O", -900,
                 "Kg8 h5 Qe6 Bxe6 Bxe6 Nc7 h6",
                 "loses-material: Kg8 loses the queen for a bishop after 2. h5 Qe6 3. Bxe6 Bxe6. h5 was better."},
             Row{"r3kb1r/1p3ppp/p3pn2/3pN3/3n1B2/3Q4/PqPN1PPP/R4RK1 w kq", -100, "Rfb1 Qc3 Qxc3 Ne2+ Kf1 Nxc3 Rxb7",
                 -400, "c3 Qxc3 Qxc3 Ne2+ Kh1 Nxc3 Rfc1 Nce4 h3 h6",
                 "loses-material: c3 loses a pawn: after 1... Qxc3 2. Qxc3, Ne2+ forks the king on g1, the queen on c3 "
                 "and the bishop on f4. Rfb1 was better."},
             // The played move wins the same rook; and the better move would leave the pawn too.
             Row{"r2q1rk1/p2n1ppp/1pp5/2b2p1Q/5P2/1P2n1NP/PBPN2PK/R4R2 b", 400, "Nf6 Qe2 Nxf1+ Rxf1 g6 Nf3 h6", 200,
                 "Nxf1+ Rxf1 h6 Nxf5 Nf6 Qf3 Re8", "other: Nf6 was better."},
             Row{"2kr2nr/ppp3p1/4N1bp/1q3p2/6P1/PP1P3P/2P1PPB1/R2QK2R b KQ", -100, "Rd6 Nf4 Bh7 O-O Ne7", -300,
                 "Re8 Nxg7 Re7 Nxf5 Bxf5 gxf5 Nf6 O-O", "other: Rd6 was better."},
             // The knight goes either way; a pawn is too little for such a fall; the mate is not in the line.
             Row{"6k1/5ppp/8/8/8/8/1r3PPP/N1r2BK1 w", -600, "g3 Rxa1", -1000, "h3 Rxa1", "other: g3 was better."},
             Row{"r5k1/5ppp/8/8/8/8/P4PPP/R5K1 w", 300, "a4 h6", -600, "Rb1 Rxa2 h3", "other: a4 was better."},
             Row{"4r1k1/5ppp/8/8/8/8/5PPP/R5K1 w", 0, "h3 h6", mated_at(6), "Ra7 h6", "other: h3 was better."},
         }) {
        BOOST_TEST(told(*judged(fen, best, line, after, played)) == reason);
    }
    BOOST_TEST(!judged("6k1/5ppp/8/8/8/8/5PPP/R5K1 w", 500, "h3 h6", 100, "h3 g6"));
}

BOOST_AUTO_TEST_CASE(a_written_mistake_claims_no_more_than_a_found_one) {
    // Another defence gets a bishop for the queen.
    const auto found = judged("r1b2k1r/1pN1nppp/2np2q1/2b1p1B1/p1B1P2P/3P1Q2/PPP1NPP1/R3K2R w KQ", 900,
                              "h5 Qf5 exf5 Rb8 O-O h6", 300, "a3 h5");
    const review::Mistake written{found->position, found->played, found->grade,
                                  found->kind,     found->line,   found->refutation};
    endings::Prober prober{tables()};
    BOOST_TEST(told(*found).ends_with("wins material."), told(*found));
    BOOST_TEST(told(replay_mistake(written, prober)) == told(*found));
}

BOOST_AUTO_TEST_CASE(an_ending_gets_the_tables_verdict) {
    const std::vector<std::array<std::string_view, 3>> table{
        {"8/3k4/8/8/3KP3/8/8/8 w", "e5", "loses-win: e5 only draws"},
        {"4k3/8/8/4K3/4P3/8/8/8 b", "Kd8", "loses-draw: Kd8 loses in"},
        {"7k/8/8/6Q1/8/8/8/K7 w", "Qg6", "loses-win: Qg6 only draws: it is stalemate."},
        {"7k/7p/7P/8/8/p7/P5B1/K5Q1 w", "Bd5", "misses-mate: Bd5 is stalemate, so the game is a draw. You had"},
        // It is slower, but still wins; and here the fifty moves are up whatever White does.
        {"7k/8/6K1/8/8/8/8/R7 w", "Ra2", ""},
        {"8/8/8/3k4/8/8/8/KR6 w - - 90 70", "Rb5+ Kc4 Rb3", ""},
    };
    for (const auto& [fen, moves, start] : table) {
        const review::Review review = reviewed(fen, moves);
        BOOST_TEST(review.mistakes.size() == std::size_t{!start.empty()}, fen);
        for (const auto& [ply, mistake] : review.mistakes) BOOST_TEST(told(mistake).starts_with(start), told(mistake));
    }
}

BOOST_AUTO_TEST_CASE(a_search_cannot_blame_a_move_that_the_tables_find_as_good_as_its_own) {
    // The rook's pawn draws whenever the rooks come off.
    const Game game{playable("6rk/8/8/8/8/8/7P/4K1R1 w")};
    const auto line = [&](std::string_view moves) { return *read_line(game.position(), moves); };
    endings::Prober prober{tables()};
    review::Assessor assessor{[](const Game&, std::uint64_t) { return review::Estimate{}; }, prober};
    const review::Estimate traded{0, line("Rxg8+ Kxg8"), true};
    BOOST_TEST(!find_mistake(game, {400, line("Kf2 Rxg1 Kxg1")}, traded, assessor));
    BOOST_TEST(find_mistake(game, {400, line("Rf1 Kg7")}, traded, assessor).has_value());
}

BOOST_AUTO_TEST_CASE(a_review_keeps_to_its_nodes_and_ends_with_its_engine) {
    const Game game{
        Position::start(),
        *read_line(Position::start(), "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4")};
    Searcher searcher{1};
    endings::Prober prober{tables()};
    std::uint64_t spent = 0;
    int searches_left = 1000;
    const review::Engine counted = [&](const Game& now, std::uint64_t nodes) -> std::optional<review::Estimate> {
        spent += nodes;
        return --searches_left < 0 ? std::nullopt : review::own_engine(searcher)(now, nodes);
    };
    review::Assessor assessor{counted, prober};
    BOOST_TEST(review_game(game, {.nodes = 4000}, assessor)->scores.size() == 20);
    BOOST_TEST(spent <= 20 * 4000);
    searches_left = 3;
    BOOST_TEST(!review_game(game, {.nodes = 4000}, assessor));
    BOOST_TEST(searches_left == -1);
}

BOOST_AUTO_TEST_CASE(a_retry_takes_any_move_that_is_as_good) {
    const auto accepted = [](const review::Mistake& mistake) {
        endings::Prober prober{tables()};
        std::vector<Move> moves;
        for (const review::Attempt& attempt : judge_attempts(mistake, prober)) {
            if (attempt.is_good) moves.push_back(attempt.move);
        }
        std::string text;
        append_move_list(text, mistake.position, moves, Notation::san);
        return text;
    };
    BOOST_TEST(accepted(reviewed("8/3k4/8/8/3KP3/8/8/8 w", "e5").mistakes.at(0)) == "Kd5");
    BOOST_TEST(accepted(reviewed("4k3/8/8/8/8/2n5/1P1P4/K7 w", "b3").mistakes.at(0)) == "bxc3 dxc3");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
