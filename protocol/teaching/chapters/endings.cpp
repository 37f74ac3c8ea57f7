// The topics that the tables judge.

#include "engine/chess/movegen.hpp"
#include "engine/endings/best_play.hpp"
#include "engine/puzzles/method.hpp"
#include "engine/puzzles/rook_endings.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/playouts.hpp"
#include "protocol/teaching/chapters/chapters.hpp"

namespace korol {
namespace {

using puzzles::Goal;

ByRole<int> king_with(std::initializer_list<Role> others) {
    ByRole<int> army{};
    army[Role::king] = 1;
    for (const Role role : others) ++army[role];
    return army;
}

/// The side to move has one of the armies, with either colour.
Query ending(std::initializer_list<Role> one, std::initializer_list<Role> other,
             std::optional<Outcome::Result> outcome) {
    const Material material{king_with(one), king_with(other)};
    return {.outlines = for_either_side({MaterialRange{material}}), .outcome = outcome};
}

Query with_only(Feature move, Query query) {
    query.with.features = {move};
    return query;
}

Query mate_by(Role piece, int soonest, int latest) {
    Query query = ending({piece}, {}, Outcome::Result::win);
    query.mate = CountRange{soonest, latest};
    return query;
}

/// The one pawn, and how the kings stand to it.
struct PawnAndKings {
    const Position& position;
    Square pawn = position.board().men(Role::pawn).first();
    Color owner = position.board().color_on(pawn);
    Square escort = position.king(owner), stopper = position.king(opposite(owner));
    int rank = relative_rank(owner, pawn);

    /// A rook's pawn is a case of its own.
    [[nodiscard]] bool is_inner() const { return SquareSet{pawn}.beside().several(); }
    [[nodiscard]] bool is_blocked() const { return SquareSet{pawn}.ahead(owner).contains(stopper); }
};

/// Tests for `Case::shows`.
namespace shows {

/// Nobody needs a lesson to take the pawn, or to guard it.
bool quiet_ending(const Position& position, Square /*king*/) {
    const Square pawn = position.board().men(Role::pawn).first();
    const Color attacker = position.board().color_on(pawn);
    return distance(pawn, position.king(opposite(attacker))) > 1 && !position.in_check() &&
           distance(position.king(Color::white), position.king(Color::black)) <= 4;
}

/// The pawn needs its king, and the defence has to be careful.
template <int LowestRank, int HighestRank>
bool struggle(const Position& position, Square king) {
    const PawnAndKings men{position};
    return quiet_ending(position, king) && men.is_inner() && men.rank >= LowestRank && men.rank <= HighestRank &&
           distance(men.escort, men.pawn) <= 2 && gap(file_of(men.stopper), file_of(men.pawn)) <= 2 &&
           relative_rank(men.owner, men.stopper) > men.rank;
}

template <int LowestRank, int HighestRank>
bool blockade(const Position& position, Square king) {
    return struggle<LowestRank, HighestRank>(position, king) && PawnAndKings{position}.is_blocked();
}

/// One of the king's steps would face the other king on its file, across one square.
bool kings_may_face(const Position& position, Square king) {
    const Square enemy = position.king(opposite(position.turn()));
    return !position.in_check() && std::ranges::any_of(legal_moves(position, SquareSet{king}), [&](Move move) {
        return file_of(move.to()) == file_of(enemy) && distance(move.to(), enemy) == 2;
    });
}

/// A centre or a knight's pawn is about to promote, and the queen's own king is so far from it.
template <int Nearest, int Furthest>
bool pawn_on_seventh(const Position& position, Square /*king*/) {
    const PawnAndKings men{position};
    const SquareSet files = SquareSet::file(1) | SquareSet::file(3) | SquareSet::file(4) | SquareSet::file(6);
    const int way = distance(men.stopper, men.pawn);
    return men.owner != position.turn() && men.rank == 6 && files.contains(men.pawn) && way >= Nearest &&
           way <= Furthest && distance(men.escort, men.pawn) == 1 && !position.in_check() &&
           !position.board()
                .attacks_from(position.board().men(Role::queen).first())
                .contains(men.pawn + forward_step(men.owner));
}

bool lucena(const Position& position, Square /*king*/) { return puzzles::is_lucena(position); }
bool philidor(const Position& position, Square /*king*/) { return puzzles::is_philidor(position); }

}  // namespace shows

template <puzzles::Level Level>
Case lucena_at(const Query& query) {
    return {query, shows::lucena, [](Rng& rng) { return puzzles::draw_lucena(Level, rng); }};
}

template <puzzles::Level Level>
Case philidor_at(const Query& query) {
    return {query, shows::philidor, [](Rng& rng) { return puzzles::draw_philidor(Level, rng); }};
}

Example zoned(std::string_view fen, SquareSet zone, const Phrase<>& caption) {
    Example example{figure_of(fen), caption};
    example.figure.mark(zone, Mark::zone);
    return example;
}

Example boxed(std::string_view fen, const Phrase<>& caption) {
    return zoned(fen, puzzles::box_of(*Position::from(figure_of(fen).diagram), Color::black), caption);
}

Topic playout(std::string_view name, const Phrase<>& title, const Phrase<>& method, Drill drill, Case scope,
              std::vector<Case> ladder, Example example) {
    const int men = scope.query.material()->men().lowest;
    return {name, title, method, ask::play,          men, {std::move(scope)}, std::move(ladder),
            {},   drill, {},     std::move(example), true};
}

}  // namespace

// clang-format off
std::vector<Topic> mating_topics() {
    using enum Role;
    constexpr auto win = Outcome::Result::win;
    return {
        playout("queen-mate", say::queen_mate_title, say::queen_mate_intro, {Goal::mate, &say::mate_advice},
                {ending({queen}, {}, win)},
                {{mate_by(queen, 3, 4)}, {mate_by(queen, 5, 7)}, {mate_by(queen, 8, 10)}},
                boxed("8/8/6k1/4Q3/8/8/8/2K5 b", say::queen_mate_example)),

        playout("rook-mate", say::rook_mate_title, say::rook_mate_intro, {Goal::mate, &say::mate_advice},
                {ending({rook}, {}, win)},
                {{mate_by(rook, 3, 5)}, {mate_by(rook, 7, 10)}, {mate_by(rook, 12, 16)}},
                boxed("8/8/6k1/8/4R3/3K4/8/8 b", say::rook_mate_example)),
    };
}

std::vector<Topic> ending_topics() {
    using enum Role;
    using enum Square;
    using enum Outcome::Result;
    const auto only_step = [](std::optional<Outcome::Result> outcome) {
        return with_only(Feature::only_king_move, ending({pawn}, {}, outcome));
    };
    const Query pawn_wins = ending({pawn}, {}, win), pawn_draws = ending({pawn}, {}, draw);
    const Query queen_wins = ending({queen}, {pawn}, win);
    // Their task asks the tables, and only about a position of the right shape.
    const Query rooks = ending({rook, pawn}, {rook}, {});

    return {
        {.name = "king-and-pawn", .title = say::king_and_pawn_title, .introduction = say::king_and_pawn_intro,
         .question = ask::best_move, .fewest_men = 3,
         .scope = {{with_only(Feature::only_move, ending({pawn}, {}, {}))}},
         .models = {{only_step(win), shows::quiet_ending}, {only_step(draw), shows::quiet_ending}},
         .example = zoned("4k3/8/8/3K4/4P3/8/8/8 w", d6 | e6 | f6, say::king_and_pawn_example)},

        {.name = "opposition", .title = say::opposition_title, .introduction = say::opposition_intro,
         .question = ask::opposing_move, .fewest_men = 3,
         .scope = {{only_step({})}},
         .models = {{only_step(win), shows::kings_may_face}, {only_step(draw), shows::kings_may_face}},
         .example = zoned("8/4k3/8/4K3/4P3/8/8/8 b", d6 | e6 | f6, say::opposition_example),
         .is_advanced = true},

        playout("promote", say::promote_title, say::promote_intro, {Goal::promotion, &say::promote_advice},
                {pawn_wins},
                {{pawn_wins, shows::struggle<4, 4>}, {pawn_wins, shows::struggle<2, 3>},
                 {only_step(win), shows::struggle<1, 3>}},
                zoned("4k3/8/4K3/8/4P3/8/8/8 b", d7 | f7, say::promote_example)),

        playout("hold-the-draw", say::hold_the_draw_title, say::hold_the_draw_intro, {Goal::draw, &say::hold_advice},
                {pawn_draws},
                {{pawn_draws, shows::blockade<4, 4>}, {pawn_draws, shows::blockade<2, 3>},
                 {only_step(draw), shows::struggle<1, 3>}},
                zoned("4k3/8/4P3/4K3/8/8/8/8 w", d8 | f8, say::hold_the_draw_example)),

        playout("queen-v-pawn", say::queen_v_pawn_title, say::queen_v_pawn_intro, {Goal::mate, &say::queen_advice},
                {queen_wins},
                {{queen_wins, shows::pawn_on_seventh<3, 3>}, {queen_wins, shows::pawn_on_seventh<4, 5>},
                 {queen_wins, shows::pawn_on_seventh<6, 7>}},
                zoned("8/1K6/8/8/8/3Q4/4p3/4k3 w", SquareSet{c6}, say::queen_v_pawn_example)),

        playout("lucena", say::lucena_title, say::lucena_intro, {Goal::promotion, &say::lucena_advice},
                {rooks, shows::lucena},
                {lucena_at<0>(rooks), lucena_at<1>(rooks), lucena_at<2>(rooks)},
                zoned("8/1P2k3/8/1K6/1R6/8/8/1r6 b", SquareSet{b4}, say::lucena_example)),

        playout("philidor", say::philidor_title, say::philidor_intro, {Goal::draw, &say::philidor_advice},
                {rooks, shows::philidor},
                {philidor_at<0>(rooks), philidor_at<1>(rooks), philidor_at<2>(rooks)},
                zoned("8/8/8/8/3kp3/R7/7r/4K3 b", SquareSet::rank(2) - a3, say::philidor_example)),
    };
}
// clang-format on

}  // namespace korol
