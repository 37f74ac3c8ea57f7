#include <fmt/format.h>

#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "engine/generate/random_position.hpp"
#include "engine/reach/prove/backward_state.hpp"
#include "engine/reach/retract/retraction.hpp"
#include "protocol/reports/verdict_report.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {

BOOST_AUTO_TEST_SUITE(reach_suite)

BOOST_AUTO_TEST_CASE(every_move_is_among_the_retractions_of_its_result) {
    Rng rng{9};
    std::set<Move::Kind> kinds;
    for (int i = 0; i < cases(1200); ++i) {
        const Position before = random_game(rng, rng.below(140));
        for (const Move played : legal_moves(before)) {
            Retraction expected{played};
            if (before.is_capture(played)) expected.victim = before.board().role_on(played.victim_square());
            const Diagram after = without_idle_en_passant(before.after(played).diagram());
            if (std::ranges::count(retractions(after, EnPassantField::exact), expected) != 1) BOOST_FAIL(to_fen(after));
            kinds.insert(played.kind());
        }
    }
    BOOST_TEST(kinds.size() == 4);
}

BOOST_AUTO_TEST_CASE(every_retraction_replays_to_where_it_started) {
    Rng rng{10};
    for (int i = 0; i < cases(500); ++i) {
        const Diagram after = without_idle_en_passant(random_game(rng, rng.below(140)).diagram());
        for (const Retraction retraction : retractions(after, EnPassantField::exact)) {
            const Position before = *Position::from(predecessor(after, retraction));
            BOOST_REQUIRE(is_legal(before, retraction.move));
            BOOST_TEST(before.after(retraction.move).key() == Position::from(after)->key());
        }
    }
}

BOOST_AUTO_TEST_CASE(each_rule_names_its_squares) {
    const std::vector<std::array<std::string_view, 2>> table{
        {"4k3/8/8/8/8/8/8/K6K w", "king-count a1 h1"},
        {"8/8/8/8/8/8/4k3/4K3 w", "kings-touch e1 e2"},
        {"4k3/8/8/8/8/8/8/K3R3 w", "wrong-check e1"},
        {"4k3/8/8/8/8/8/8/P3K3 w", "pawn-rank a1"},
        {"4k3/8/8/8/P7/8/PPPPPPPP/4K3 w", "too-many-men a2 a4 b2 c2 d2 e2 f2 g2 h2"},
        {"4k3/8/8/8/8/8/8/1R2K3 w B", "castling b1 e1"},
        {"4k3/8/8/8/8/NNN5/PPPPPPPP/4K3 w", "promotions a3 b3 c3"},
        {"4k3/8/8/8/8/8/1P6/B3K3 w", "stranded a1"},
        {"4k3/8/8/8/8/P7/PP6/4K3 w", "pawn-files a2 a3 b2"},
        {"rnbqkbnr/1ppppppp/8/P7/p7/8/1PPPPPPP/RNBQKBNR w",
         "pawn-flow a4 a5 b2 b7 c2 c7 d2 d7 e2 e7 f2 f7 g2 g7 h2 h7"},
        {"r1bqkbnr/pppppppp/2n5/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq", "parity b1 c6 f3 g8"},
        {"rnbqkbnr/pppppppp/8/8/8/7P/PPPPPPP1/RNBQKBNR w KQkq", "parity b1 b8 g1 g8"},
        {"rnbqkbn1/pppppppr/7p/8/8/P7/1PPPPPPP/RNBQKBNR w KQq", "parity b1 b8 g1 g8"},
        {"4k3/8/8/8/8/8/PPPPPPPP/2BKQB2 w", "caged d1 e1"},
        // On its way to promote, the d-pawn would have checked a king that has never moved.
        {"rnbqkbnr/ppp1pppp/8/8/8/3Q4/PPP1PPPP/RNBQKBNR w KQkq",
         "pawn-flow a2 a7 b2 b7 c2 c7 d1 d3 e2 e7 f2 f7 g2 g7 h2 h7"},
        {"4k3/8/3N1N2/8/8/8/8/4K3 b", "no-last-move d6 f6"},
    };
    for (const auto& [fen, expected] : table) {
        const Diagram asked = diagram(fen);
        const Answer answer{VerdictReport{asked, validate(asked), false}};
        BOOST_TEST(answer.result() == fmt::format("impossible {}", expected));
    }
}

BOOST_AUTO_TEST_CASE(positions_from_games_are_proved_and_never_refuted) {
    Rng rng{11};
    int proved = 0;
    for (int i = 0; i < cases(400); ++i) {
        const Position position = random_game(rng, rng.below(300));
        BOOST_TEST(!refute(without_idle_en_passant(position.diagram()), 100'000), to_fen(position.diagram()));
        const Verdict verdict = validate(position.diagram());
        if (const auto* proof = std::get_if<Proof>(&verdict)) proved += int{is_proof_of(position, *proof)};
    }
    BOOST_TEST_MESSAGE("proved " << proved << " of " << cases(400));
    BOOST_TEST(proved >= cases(396));
}

/// Men that never move make walls, round which the deep rules reason. Pawns are pushed, so that many promote.
BOOST_AUTO_TEST_CASE(games_among_men_that_never_move_are_never_refuted) {
    Rng rng{12};
    for (int i = 0; i < cases(400); ++i) {
        const std::uint64_t some = rng.next();
        const std::uint64_t others = rng.next();
        const SquareSet still =
            SquareSet{rng.one_in(2) ? some & others : some | others} & Diagram::start().board.occupied();
        const bool pushes_pawns = rng.one_in(2);
        Position position = Position::start();
        for (int plies = rng.below(rng.one_in(2) ? 30 : 200); plies > 0; --plies) {
            const SquareSet movers =
                pushes_pawns && rng.one_in(2) ? position.board().men(Role::pawn) : SquareSet::all();
            MoveList moves = legal_moves(position, movers - still, ~still);
            if (moves.empty()) moves = legal_moves(position);
            if (!moves.empty()) position.play(rng.pick(moves));
        }
        BOOST_TEST(!refute_deeply(without_idle_en_passant(position.diagram()), 20'000), to_fen(position.diagram()));
    }
}

/// What is neither proved nor refuted is the bias of `random`.
BOOST_AUTO_TEST_CASE(few_candidates_are_given_up) {
    Rng rng{13};
    endings::Prober prober{tables()};
    int proved = 0;
    int refuted = 0;
    for (int i = 0; i < cases(200); ++i) {
        const Diagram candidate = draw_position({.quick = true}, 1, i, prober).value().diagram;
        int attempt = 0;
        while (attempt < attempts_per_candidate && !attempt_proof(*Position::from(candidate), attempt, hasty, rng))
            ++attempt;
        proved += int{attempt < attempts_per_candidate};
        refuted += int{attempt == attempts_per_candidate && refute(candidate, 100'000)};
    }
    BOOST_TEST_MESSAGE("of " << cases(200) << ", " << proved << " are proved and " << refuted << " refuted");
    BOOST_TEST(proved + refuted >= cases(176));
}

BOOST_AUTO_TEST_CASE(a_pawn_that_comes_back_fills_no_vacant_home) {
    BackwardState state{.board = diagram("4k3/8/8/8/3p4/8/8/4K3 w").board,
                        .mover = Color::black,
                        .vacant_homes = SquareSet{Square::a1}};
    state.play({{{square("e5"), square("d4")}, Role::pawn}});
    BOOST_TEST(state.vacant_homes.contains(Square::a1));
}

BOOST_AUTO_TEST_CASE(a_wrong_game_is_no_proof) {
    const Position target = playable("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq");
    BOOST_TEST(is_proof_of(target, Proof{{Square::e2, Square::e4}}));
    BOOST_TEST(!is_proof_of(target, Proof{{Square::e2, Square::e3}}));
    BOOST_TEST(!is_proof_of(target, Proof{{Square::e2, Square::e3}, {Square::e3, Square::e4}}));
}

BOOST_AUTO_TEST_CASE(random_positions_are_arbitrary_placements_with_proofs) {
    std::set<int> sizes;
    int kings_abroad = 0;
    for (int i = 0; i < 300; ++i) {
        endings::Prober prober{tables()};
        const RandomPosition drawn = draw_position({}, 1, i, prober).value();
        BOOST_TEST(is_proof_of(*Position::from(drawn.diagram), drawn.proof.value()));
        sizes.insert(drawn.diagram.board.occupied().size());
        kings_abroad += int{rank_of(drawn.diagram.board.king(Color::white)) >= 4};
    }
    BOOST_TEST(sizes.size() == 29);
    BOOST_TEST((kings_abroad > 110 && kings_abroad < 190));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
