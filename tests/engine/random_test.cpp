#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "engine/generate/placement.hpp"
#include "engine/generate/random_position.hpp"
#include "engine/reach/validate.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

/// Asks for all that is true of the position.
RandomRequest description_of(const Position& position) {
    const MoveList moves = legal_moves(position);
    const KingMoves judged = judge_king_moves(position, position.turn());
    const int men = position.board().occupied().size();
    const auto king_moves = static_cast<int>(std::ranges::count(moves, position.king(position.turn()), &Move::from));
    RandomRequest request{.material = Material{},
                          .men = CountRange{men, men},
                          .turn = position.turn(),
                          .status = judged.status,
                          .king_moves = CountRange{king_moves, king_moves}};
    for (const Square square : position.board().occupied())
        ++(*request.material)[position.board().color_on(square)][position.board().role_on(square)];

    if (std::ranges::any_of(moves, &Move::is_castling)) request.features.push_back(Feature::castling);
    if (std::ranges::any_of(moves, &Move::is_en_passant)) request.features.push_back(Feature::en_passant);
    if (std::ranges::any_of(moves, &Move::is_promotion)) request.features.push_back(Feature::promotion);
    if (position.safety().pinned.any()) request.features.push_back(Feature::pin);
    const auto add_reasons = [&](const auto& verdict) {
        for (const Reason& reason : verdict.reasons) request.reasons.push_back(reason.why);
    };
    std::ranges::for_each(judged.steps, add_reasons);
    std::ranges::for_each(judged.castlings, add_reasons);
    return request;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(random_suite)

BOOST_AUTO_TEST_CASE(what_some_position_meets_is_never_called_a_conflict) {
    Rng rng{18};
    for (int i = 0; i < cases(20000); ++i) {
        RandomRequest setting;
        if (rng.one_in(3))
            setting.features = {rng.pick(std::array{Feature::castling, Feature::en_passant, Feature::promotion})};
        const Color mover = rng.pick(colors);
        const Material material = draw_material(setting, rng.between(2, 6), mover, rng);
        if (!setting.suits(material, mover)) continue;
        const auto position = Position::from(place_men(setting, material, mover, rng).diagram);
        if (!position || !find_conflict(description_of(*position))) continue;
        BOOST_REQUIRE_MESSAGE(!std::holds_alternative<Proof>(validate(position->diagram())),
                              to_fen(position->diagram()));
    }
}

BOOST_AUTO_TEST_CASE(a_lone_king_can_give_stalemate) {
    const RandomRequest request = description_of(playable("K7/P1k5/8/8/8/8/8/8 w"));
    BOOST_TEST_REQUIRE(!find_conflict(request));
    BOOST_TEST(!has_legal_move(*Position::from(draw_position(request, 1, 0).value().diagram)));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
