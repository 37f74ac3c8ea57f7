#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "engine/generate/random_position.hpp"
#include "engine/query/matcher.hpp"
#include "engine/search/casual_player.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

/// By points, if nobody is mated.
std::optional<Color> winner_of(CasualStyle white, CasualStyle black, Rng& rng) {
    CasualPlayer first{white};
    CasualPlayer second{black};
    Game game{Position::start()};
    for (int ply = 0; ply < 120 && !game.termination(); ++ply)
        game.play((ply % 2 == 0 ? first : second).choose(game, rng));
    if (game.termination() == Termination::checkmate) return opposite(game.position().turn());
    const int lead = material_lead(game.position().board(), Color::white);
    return lead == 0 ? std::nullopt : std::optional{lead > 0 ? Color::white : Color::black};
}

}  // namespace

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
    endings::Prober prober;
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

BOOST_AUTO_TEST_CASE(the_beginner_loses_to_care_but_beats_chance) {
    constexpr CasualStyle chance{.sees_quiet = 0, .sees_forcing = 0, .caution = 0, .noise = 0};
    Rng rng{1};
    int lost = 0;
    int won = 0;
    for (int game = 0; game < 20; ++game) {
        lost += int{winner_of(beginner, club_player, rng) == Color::black};
        won += int{winner_of(chance, beginner, rng) == Color::black};
    }
    BOOST_TEST(lost >= 18);
    BOOST_TEST(won >= 15);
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
