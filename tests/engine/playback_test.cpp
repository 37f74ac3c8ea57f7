// The shortcuts for bulk work, against a `Position` that is played through.

#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "engine/chess/playback.hpp"
#include "engine/query/outline.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

/// Now and then a null move. Requires a legal one.
Move any_move(const Position& position, Rng& rng) {
    return !position.in_check() && rng.one_in(30) ? Move::none() : rng.pick(legal_moves(position));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(playback_suite)

BOOST_AUTO_TEST_CASE(a_settled_diagram_is_that_of_the_position) {
    Rng rng{1};
    for (int i = 0; i < cases(1000); ++i) {
        Position position = i % 2 == 0 ? Position::start() : scattered_position(rng);
        Diagram played = position.diagram();
        Playback game{played};
        for (int ply = 0; ply < 80 && has_legal_move(position); ++ply) {
            const Move next = any_move(position, rng);
            position.play_or_pass(next);
            game.play(next);
            BOOST_REQUIRE(game.turn() == position.turn() && game.move_number() == position.diagram().move_number);
            if (rng.one_in(5)) BOOST_REQUIRE_MESSAGE(game.settle() == position.diagram(), to_fen(position.diagram()));
        }
    }
}

BOOST_AUTO_TEST_CASE(no_position_of_a_game_is_out_of_reach_of_an_earlier_one) {
    Rng rng{2};
    int ruled_out = 0;
    for (int i = 0; i < cases(300); ++i) {
        Position position = i % 2 == 0 ? Position::start() : scattered_position(rng);
        std::vector<Diagram> earlier;
        for (; earlier.size() < 60 && has_legal_move(position); position.play_or_pass(any_move(position, rng))) {
            earlier.push_back(position.diagram());
            const WantedPosition wanted{position.diagram()};
            BOOST_REQUIRE(std::ranges::all_of(earlier, [&](const Diagram& it) { return wanted.may_follow(it); }));
            ruled_out += int{!WantedPosition{earlier.front()}.may_follow(position.diagram())};
        }
    }
    BOOST_TEST(ruled_out > 5000);
}

BOOST_AUTO_TEST_CASE(a_kings_targets_are_its_listed_moves) {
    Rng rng{3};
    for (int i = 0; i < cases(20000); ++i) {
        const Position position = scattered_position(rng);
        for (const Color side : colors) {
            KingTargets listed{position.king(side)};
            for (const Move each : moves_of(position, SquareSet{listed.king}))
                (each.is_castling() ? listed.castling_rooks : listed.steps) |= each.to();
            const auto [king, steps, rooks] = king_targets(position.diagram(), side);
            BOOST_REQUIRE_MESSAGE(king == listed.king && steps == listed.steps && rooks == listed.castling_rooks,
                                  to_fen(position.diagram()));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
