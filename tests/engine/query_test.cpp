#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "engine/generate/random_position.hpp"
#include "engine/query/conflict.hpp"
#include "engine/query/matcher.hpp"
#include "engine/reach/validate.hpp"
#include "tests/support/endings.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

/// Asks for all that is true of the board.
Query description_of(const Position& position) {
    const MoveList moves = legal_moves(position);
    const KingMoves judged = judge_king_moves(position, position.turn());
    const int men = position.board().occupied().size();
    const auto king_moves = static_cast<int>(std::ranges::count(moves, position.king(position.turn()), &Move::from));
    Query query{.outlines = {Outline{MaterialRange{material_of(position.board())}}},
                .men = CountRange{men, men},
                .turn = position.turn(),
                .status = judged.status,
                .king_moves = CountRange{king_moves, king_moves}};
    const auto add = [&](Feature feature, bool has) { (has ? query.with : query.without).features.push_back(feature); };
    add(Feature::castling, std::ranges::any_of(moves, &Move::is_castling));
    add(Feature::en_passant, std::ranges::any_of(moves, &Move::is_en_passant));
    add(Feature::promotion, std::ranges::any_of(moves, &Move::is_promotion));
    add(Feature::pin, position.safety().pinned.any());
    const auto escapes_by = [&](auto test) { return position.in_check() && std::ranges::any_of(moves, test); };
    const auto takes_checker = [&](Move move) {
        return position.checkers().meets(~position.after(move).board().men(opposite(position.turn())));
    };
    const auto by_king = [&](Move move) { return position.board().role_on(move.from()) == Role::king; };
    add(Feature::capture, escapes_by(takes_checker));
    add(Feature::flee, escapes_by([&](Move move) { return by_king(move) && !takes_checker(move); }));
    add(Feature::block, escapes_by([&](Move move) { return !by_king(move) && !takes_checker(move); }));
    const auto add_reasons = [&](const auto& verdict) {
        for (const Reason& reason : verdict.reasons) query.with.reasons.push_back(reason.why);
    };
    std::ranges::for_each(judged.steps, add_reasons);
    std::ranges::for_each(judged.castlings, add_reasons);
    return query;
}

/// And all that is true of best play.
Query description_of_ending(const Position& position, endings::Prober& prober) {
    Query query = description_of(position);
    const Outcome outcome = prober.probe(position).value();
    query.outcome = outcome.result;
    if (outcome.is_win()) query.mate = CountRange{*outcome.moves, *outcome.moves};
    std::vector<Move> good;
    for (const Move move : legal_moves(position)) {
        const Outcome theirs = prober.probe(position.after(move)).value();
        if (outcome.is_win() ? theirs.is_loss() : !theirs.is_win()) good.push_back(move);
    }
    const bool is_only = good.size() == 1 && legal_moves(position).size() > 1;
    const bool by_king = is_only && position.board().role_on(good.front().from()) == Role::king;
    (is_only ? query.with : query.without).features.push_back(Feature::only_move);
    (by_king ? query.with : query.without).features.push_back(Feature::only_king_move);
    return query;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(query_suite)

BOOST_AUTO_TEST_CASE(what_some_position_meets_is_never_called_a_conflict) {
    Rng rng{18};
    endings::Prober prober{tables()};
    for (int i = 0; i < cases(20000); ++i) {
        RandomRequest setting;
        if (rng.one_in(3))
            setting.query.with.features = {
                rng.pick(std::array{Feature::castling, Feature::en_passant, Feature::promotion})};
        const Color mover = rng.pick(colors);
        const Material material = draw_material(setting, {}, rng.between(2, 6), mover, rng);
        if (!setting.query.suits(material, mover)) continue;
        const auto position = Position::from(place_men(setting, {}, material, mover, rng).diagram);
        if (!position) continue;
        const Query query = description_of(*position);
        BOOST_REQUIRE(Matcher(query, prober).matches(*position));
        BOOST_REQUIRE_MESSAGE(!find_conflict(query) || !std::holds_alternative<Proof>(validate(position->diagram())),
                              to_fen(position->diagram()));
    }
}

BOOST_AUTO_TEST_CASE(an_ending_matches_its_own_description_and_no_other) {
    Rng rng{19};
    endings::Prober prober{tables()};
    for (int i = 0; i < cases(3000); ++i) {
        const Position position = scattered_ending(rng.pick(std::array{"P", "Q", "N", "Qr"}), rng);
        const Query query = description_of_ending(position, prober);
        const auto matches = [&](const Query& asked) { return Matcher{asked, prober}.matches(position); };
        BOOST_REQUIRE_MESSAGE(matches(query), to_fen(position.diagram()));
        BOOST_REQUIRE_MESSAGE(!find_conflict(query), to_fen(position.diagram()));

        for (const Feature feature : query.with.features) BOOST_REQUIRE(!matches({.without = {{feature}}}));
        for (const Feature feature : query.without.features) BOOST_REQUIRE(!matches({.with = {{feature}}}));
        for (const Why reason : query.with.reasons) BOOST_REQUIRE(!matches({.without = {.reasons = {reason}}}));
        BOOST_REQUIRE(matches({.outcome = Outcome::Result::draw}) == (query.outcome == Outcome::Result::draw));
        // The search for short mates and the table must agree.
        const int moves = rng.between(1, 5);
        BOOST_REQUIRE(matches({.mate = CountRange{moves, moves}}) == (query.mate && query.mate->lowest == moves));
    }
}

BOOST_AUTO_TEST_CASE(a_lone_king_can_give_stalemate) {
    const Query query = description_of(playable("K7/P1k5/8/8/8/8/8/8 w"));
    endings::Prober prober{tables()};
    BOOST_TEST_REQUIRE(!find_conflict(query));
    BOOST_TEST(!has_legal_move(*Position::from(draw_position({query}, 1, 0, prober).value().diagram)));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
