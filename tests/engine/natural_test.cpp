#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "engine/generate/random_position.hpp"
#include "engine/query/matcher.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {

BOOST_AUTO_TEST_SUITE(natural_suite)

BOOST_AUTO_TEST_CASE(a_natural_position_meets_its_query_and_its_game_reaches_it) {
    const std::vector<Query> queries{
        {},
        {.men = CountRange{3, 4}, .turn = Color::black},
        {.status = Status::stalemate},
        {.mate = CountRange{2, 2}},
        {.status = Status::double_check},
        {.with = {{Feature::en_passant}}},
        {.with = {{Feature::castling}, {Why::path_attacked}}, .without = {{}, {Why::no_right}}}};
    endings::Prober prober{tables()};
    for (const Query& query : queries) {
        for (int index = 0; index < cases(2); ++index) {
            const auto drawn = draw_position({.query = query, .natural = true}, 1, index, prober);
            BOOST_TEST_REQUIRE(drawn.has_value());
            BOOST_TEST((Matcher{query, prober}.matches(drawn->diagram)), to_fen(drawn->diagram));
            Position position = Position::start();
            for (const Move played : *drawn->proof) {
                BOOST_TEST_REQUIRE(is_legal(position, played));
                position.play(played);
            }
            BOOST_TEST(position.key() == Position::from(drawn->diagram)->key());
        }
    }
}

BOOST_AUTO_TEST_CASE(a_mirror_has_as_many_moves_and_mirrors_back) {
    Rng rng{2};
    for (int count = 0; count < cases(500); ++count) {
        const Position position = scattered_position(rng);
        const Position mirror = *Position::from(mirrored(position.diagram()));
        BOOST_TEST(legal_moves(mirror).size() == legal_moves(position).size());
        BOOST_TEST(to_fen(mirrored(mirror.diagram())) == to_fen(position.diagram()));
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
