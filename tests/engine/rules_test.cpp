#include <boost/test/unit_test.hpp>

#include "engine/chess/game.hpp"
#include "engine/chess/movegen.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/text/words.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/slow_rules.hpp"

namespace korol::test {

BOOST_AUTO_TEST_SUITE(rules_suite)

BOOST_AUTO_TEST_CASE(moves_match_the_slow_rules) {
    Rng rng{1};
    for (int i = 0; i < cases(3000); ++i) {
        const Position position = scattered_position(rng);
        BOOST_TEST_INFO(to_fen(position.diagram()));
        BOOST_TEST(
            move_names(position, legal_moves(position), Notation::uci_chess960) == slow_moves(position.diagram()),
            boost::test_tools::per_element());
    }
}

BOOST_AUTO_TEST_CASE(noisy_and_quiet_moves_part_the_legal_ones) {
    Rng rng{2};
    for (int i = 0; i < cases(2000); ++i) {
        const Position position = scattered_position(rng);
        const MoveList noisy = noisy_moves(position);
        const MoveList quiet = quiet_moves(position);
        const MoveList legal = legal_moves(position);
        BOOST_TEST(noisy.size() + quiet.size() == legal.size());
        BOOST_TEST(
            std::ranges::all_of(legal, [&](Move m) { return (is_noisy(position, m) ? noisy : quiet).contains(m); }));
    }
}

BOOST_AUTO_TEST_CASE(legal_origins_are_those_of_the_listed_moves) {
    Rng rng{17};
    for (int i = 0; i < cases(500); ++i) {
        const Position position = scattered_position(rng);
        ByRole<BySquare<SquareSet>> listed{};
        ByRole<BySquare<SquareSet>> asked{};
        for (const Move m : legal_moves(position)) {
            if (!m.is_castling() && !m.is_en_passant()) listed[position.board().role_on(m.from())][m.to()] |= m.from();
        }
        for (const Role role : roles) {
            for (const Square to : SquareSet::all()) asked[role][to] = legal_origins(position, role, to);
        }
        BOOST_TEST((asked == listed), to_fen(position.diagram()));
    }
}

BOOST_AUTO_TEST_CASE(any_sixteen_bits_can_be_tested_for_legality) {
    Rng rng{3};
    for (int i = 0; i < 10; ++i) {
        const Position position = scattered_position(rng);
        std::size_t accepted = 0;
        for (int bits = 0; bits < 65536; ++bits)
            accepted += is_legal(position, std::bit_cast<Move>(static_cast<std::uint16_t>(bits))) ? 1 : 0;
        BOOST_TEST(accepted == legal_moves(position).size());
    }
}

BOOST_AUTO_TEST_CASE(playing_keeps_what_a_fresh_position_would_have) {
    Rng rng{4};
    for (int i = 0; i < cases(300); ++i) {
        Position position = scattered_position(rng);
        for (int ply = 0; ply < 20 && has_legal_move(position); ++ply) {
            position.play(rng.pick(legal_moves(position)));
            const Position fresh = *Position::from(position.diagram());
            BOOST_TEST((fresh.key() == position.key() && fresh.diagram() == position.diagram()));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_game_is_drawn_at_the_third_occurrence) {
    Game game{Position::start()};
    for (const std::string_view text : split_words("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")) {
        BOOST_TEST(!game.is_drawn_by_rule());
        game.play(move(game.position(), text));
    }
    BOOST_TEST(game.is_drawn_by_rule());
}

BOOST_AUTO_TEST_CASE(a_game_that_is_stepped_through_is_as_if_it_had_been_played_to_there) {
    Rng rng{24};
    for (int i = 0; i < cases(100); ++i) {
        Game game{scattered_position(rng)};
        std::vector<Move> moves;
        std::size_t ply = 0;
        for (int step = 0; step < 60 && has_legal_move(game.position()); ++step) {
            if (rng.one_in(4)) {
                game = game.at(ply = rng.below(static_cast<int>(moves.size()) + 1));
            } else {
                const Move next =
                    ply < moves.size() && rng.one_in(2) ? moves[ply] : rng.pick(legal_moves(game.position()));
                if (ply == moves.size() || moves[ply] != next) {
                    moves.resize(ply);
                    moves.push_back(next);
                }
                game.play(moves[ply++]);
            }
            Position position = game.start();
            std::vector<Key> history;
            ByColor<Move> last{Move::none(), Move::none()};
            for (const Move played : std::span{moves}.first(ply)) {
                history.push_back(position.key());
                last[position.turn()] = played;
                position.play(played);
                if (position.clock() == 0) history.clear();
            }
            BOOST_TEST_REQUIRE((game.ply() == ply && std::ranges::equal(game.moves(), moves)));
            BOOST_TEST(
                (game.position().diagram() == position.diagram() && std::ranges::equal(game.history(), history)));
            for (const Color side : colors) BOOST_TEST((game.last_move(side) == last[side]));
        }
    }
}

BOOST_AUTO_TEST_CASE(only_a_legal_en_passant_capture_tells_positions_apart) {
    BOOST_TEST(playable("8/8/8/K2pP2r/8/8/8/7k w - d6").key() == playable("8/8/8/K2pP2r/8/8/8/7k w - -").key());
    BOOST_TEST(playable("8/8/8/K2pP3/8/8/8/7k w - d6").key() != playable("8/8/8/K2pP3/8/8/8/7k w - -").key());
}

BOOST_AUTO_TEST_CASE(dead_positions) {
    BOOST_TEST(is_insufficient_material(diagram("4k3/8/8/8/8/8/8/4KN2").board));
    BOOST_TEST(is_insufficient_material(diagram("2b1k3/8/8/8/8/8/8/4KB2").board));
    BOOST_TEST(!is_insufficient_material(diagram("4kb2/8/8/8/8/8/8/4KB2").board));
    BOOST_TEST(!is_insufficient_material(diagram("4k3/8/8/8/8/8/8/4KNN1").board));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
