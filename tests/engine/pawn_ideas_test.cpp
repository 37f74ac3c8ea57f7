#include <fmt/format.h>

#include <boost/test/unit_test.hpp>
#include <map>

#include "engine/chess/movegen.hpp"
#include "engine/endings/pawn_ideas.hpp"
#include "tests/support/endings.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

using Idea = endings::PawnIdea::Kind;

bool pawn_wins(const Position& position) { return !endings::Prober{tables()}.probe(position).value().is_draw(); }

/// Whether White's pawn gets to the last rank, and is safe there, if nothing else of White's moves.
bool runs_through(const Position& position) {
    const SquareSet pawn = position.board().men(Role::pawn);
    const MoveList moves = legal_moves(position, position.turn() == Color::white ? pawn : SquareSet::all());
    if (position.turn() == Color::white)
        return std::ranges::any_of(moves, [&](Move move) { return runs_through(position.after(move)); });
    if (std::ranges::any_of(moves, [&](Move move) { return position.is_capture(move); })) return false;
    if (pawn.empty()) return true;
    // The king's best chance is to head for the promotion square.
    const Square goal = square_at(file_of(pawn.first()), 7);
    const auto nearness = [&](Move move) {
        return std::pair{distance(move.to(), goal), gap(file_of(move.to()), file_of(goal))};
    };
    return moves.empty() || runs_through(position.after(std::ranges::min(moves, {}, nearness)));
}

/// Whether Black, at its next turn, can take White's pawn or what it has become.
bool is_taken_next(const Position& position) {
    const auto can_take = [](const Position& it) {
        return !legal_moves(it, SquareSet::all(), it.board().men(Color::white)).empty();
    };
    if (position.turn() == Color::black) return can_take(position);
    return std::ranges::all_of(legal_moves(position), [&](Move move) { return can_take(position.after(move)); });
}

/// What each idea claims, with White as the attacker.
bool is_true(const endings::PawnIdea& idea, Position position) {
    const bool wins = pawn_wins(position);
    const Square pawn = position.board().men(Role::pawn).first();
    const bool on_edge = SquareSet{pawn}.beside().single();
    const bool on_key_square = idea.key_squares.contains(position.king(Color::white));
    switch (idea.kind) {
        case Idea::stalemate: return !has_legal_move(position);
        case Idea::pawn_falls: return !wins && is_taken_next(position);
        case Idea::rook_pawn:
        case Idea::shut_in: return !wins && on_edge;
        case Idea::outside_square: return wins && runs_through(position);
        case Idea::inside_square: return !wins && !runs_through(position);
        case Idea::on_key_square: return wins && on_key_square;
        case Idea::reaches_key_square: return wins && !on_key_square && idea.key_squares.single();
        case Idea::kept_from_key_squares: return !wins && !on_key_square;
        case Idea::reaches_bishop_file:
        case Idea::king_is_overworked: return !wins && on_edge;
        case Idea::reaches_later_key_square: return wins && idea.later_pawn != pawn;
        case Idea::holds_off: return wins;
        case Idea::stays_on_key_square:
        case Idea::pawn_escapes:
        case Idea::underpromotes: return false;
        case Idea::opposition: break;
    }
    const bool black_must_move = position.turn() == Color::black;
    position.play_null_move();
    return wins == black_must_move && pawn_wins(position) != wins;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(pawn_ideas_suite)

BOOST_AUTO_TEST_CASE(the_textbook_positions_get_their_ideas) {
    const std::vector<std::pair<std::string_view, Idea>> table{
        {"4k3/4P3/4K3/8/8/8/8/8 b", Idea::stalemate},
        {"8/8/8/3k4/4P3/8/8/K7 b", Idea::pawn_falls},
        {"8/1kP5/8/8/8/8/1K6/8 w", Idea::pawn_falls},
        {"8/8/8/8/5k1P/8/8/4K3 b", Idea::inside_square},
        {"5k2/8/3KP3/8/8/8/8/8 b", Idea::reaches_key_square},
        {"k7/8/1K6/P7/8/8/8/8 w", Idea::rook_pawn},
        {"K7/2k5/P7/8/8/8/8/8 w", Idea::shut_in},
        {"8/4k3/8/4K3/4P3/8/8/8 w", Idea::opposition},
        {"8/8/8/4p3/4k3/8/4K3/8 w", Idea::opposition},
        {"8/8/8/8/P4k2/8/8/7K w", Idea::outside_square},
        {"8/8/8/8/P4k2/8/8/7K b", Idea::inside_square},
        {"8/8/6k1/8/8/8/P7/7K w", Idea::outside_square},
        {"4k3/8/4K3/4P3/8/8/8/8 w", Idea::on_key_square},
        {"4k3/8/8/8/8/8/4P3/4K3 w", Idea::reaches_key_square},
        {"8/8/8/8/4k3/8/4P3/3K4 w", Idea::kept_from_key_squares},
    };
    endings::Prober prober{tables()};
    for (const auto& [fen, kind] : table) {
        const auto idea = find_pawn_idea(playable(fen), prober);
        BOOST_TEST((idea && idea->kind == kind), fen);
    }
}

BOOST_AUTO_TEST_CASE(a_move_gets_the_idea_that_is_news) {
    using enum Square;
    endings::Prober prober{tables()};
    for (const auto& [fen, move, kind] : std::vector<std::tuple<std::string_view, Move, Idea>>{
             {"6k1/8/5K2/6P1/8/8/8/8 w", {f6, g6}, Idea::opposition},
             {"4k3/8/5K2/7P/8/8/8/8 b", {e8, f8}, Idea::reaches_bishop_file},
             {"8/8/8/3K4/8/P2k4/8/8 b", {d3, c3}, Idea::king_is_overworked},
             {"8/8/3k4/1K6/2P5/8/8/8 w", {b5, b6}, Idea::on_key_square},
             {"4k3/8/4K3/4P3/8/8/8/8 w", {e6, d6}, Idea::stays_on_key_square},
             {"8/8/8/1K6/8/8/kP6/8 w", {b2, b4}, Idea::pawn_escapes},
             {"8/k1P5/8/K7/8/8/8/8 w", {c7, c8, Role::rook}, Idea::underpromotes},
         }) {
        const auto idea = find_pawn_idea(playable(fen), move, prober);
        BOOST_TEST((idea && idea->kind == kind), fen);
    }
}

BOOST_AUTO_TEST_CASE(every_claim_is_true_in_every_position) {
    endings::Prober prober{tables()};
    std::map<Idea, int> claims;
    std::string untrue;
    for_each_position("P", SquareSet::all(), [&](const Position& position) {
        const auto idea = find_pawn_idea(position, prober);
        if (position.board().men(Role::pawn).meets(back_ranks)) return;
        BOOST_REQUIRE(idea);
        ++claims[idea->kind];
        if (!is_true(*idea, position) && untrue.size() < 2000)
            untrue += fmt::format("\n{}: idea {}", to_fen(position.diagram()), static_cast<int>(idea->kind));
    });
    BOOST_TEST(untrue == "");
    BOOST_TEST(claims.size() == 14U);
}

BOOST_AUTO_TEST_CASE(the_ideas_favour_neither_colour) {
    Rng rng{26};
    endings::Prober prober{tables()};
    for (int i = 0; i < cases(2000); ++i) {
        const Position position = scattered_ending("P", rng);
        // Which key square is reached depends on the order of equal moves.
        const auto kind_in = [&](const Position& it) {
            const auto idea = find_pawn_idea(it, prober);
            const bool is_a_plan =
                !idea || idea->kind == Idea::reaches_later_key_square || idea->kind == Idea::holds_off;
            return is_a_plan ? Idea::reaches_key_square : idea->kind;
        };
        BOOST_TEST((kind_in(position) == kind_in(with_colors_swapped(position))), to_fen(position.diagram()));
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
