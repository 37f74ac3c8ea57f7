#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "engine/search/searcher.hpp"
#include "tests/support/endings.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

std::vector<Line> solved_lines(const Game& game, const Limits& limits, int lines = 1) {
    return Searcher{1}.search(game, limits, {.lines = lines, .endings = &tables()}).lines;
}

bool ends_in_mate(Position position, const Line& line) {
    for (const Move move : line.moves) position.play(move);
    return std::ssize(line.moves) == plies_to_mate(line.score) && position.in_check() && !has_legal_move(position);
}

/// Plays both sides to the end.
bool is_won_over_the_board(Game game) {
    while (has_legal_move(game.position()) && !game.is_drawn_by_rule())
        game.play(solved_lines(game, {.depth = 6}).front().moves.front());
    return game.position().in_check() && !has_legal_move(game.position());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(perfect_play_suite)

BOOST_AUTO_TEST_CASE(every_line_has_its_exact_score) {
    Rng rng{27};
    endings::Prober prober{tables()};
    for (int i = 0; i < cases(60); ++i) {
        const Position root = scattered_ending(rng.pick(std::array{"P", "R", "Qr"}), rng);
        const std::vector<Line> lines = solved_lines(Game{root}, {.depth = 3}, 99);
        for (const Line& line : lines) {
            const Outcome outcome = prober.probe(root.after(line.moves.front())).value();
            BOOST_TEST(line.score == -score_of(outcome, 1), to_fen(root.diagram()));
            BOOST_TEST((outcome.is_draw() ? line.is_certain_draw : ends_in_mate(root, line)), to_fen(root.diagram()));
        }
        if (!lines.empty()) BOOST_TEST(lines.front().score == score_of(prober.probe(root).value(), 0));
    }
}

BOOST_AUTO_TEST_CASE(it_knows_an_ending_before_it_trades_into_it) {
    const Position root = playable("8/8/2k5/7r/8/8/3n4/K3Q3 w");
    BOOST_TEST(!is_mate(Searcher{1}.search(Game{root}, {.depth = 4}).lines.at(0).score));
    const Line line = solved_lines(Game{root}, {.depth = 4}).at(0);
    BOOST_TEST((is_mate(line.score) && line.score > 0 && ends_in_mate(root, line)));
}

BOOST_AUTO_TEST_CASE(it_sets_the_clock_back_in_time) {
    // The quickest mate would begin with moves of the king.
    BOOST_TEST(is_won_over_the_board(Game{playable("8/8/4k3/8/4K3/8/4P3/8 w - - 98 90")}));
    BOOST_TEST(is_won_over_the_board(Game{playable("8/8/8/8/5RK1/8/8/3k4 w - - 80 90")}));
}

BOOST_AUTO_TEST_CASE(it_finds_the_one_move_that_the_clock_leaves) {
    const auto best = [](std::string_view fen) { return solved_lines(Game{playable(fen)}, {.depth = 2}).at(0); };
    const Line win = best("4K1Q1/8/8/8/8/k7/8/r7 w - - 58 100");
    BOOST_TEST((win.moves.front() == Move{Square::e8, Square::d7} && is_win(win.score)));
    const Line draw = best("4r3/4k3/8/8/8/2Q5/8/7K b - - 50 100");
    BOOST_TEST((draw.moves.front() == Move{Square::e7, Square::d6} && draw.is_certain_draw));
}

BOOST_AUTO_TEST_CASE(it_claims_no_mate_that_comes_too_late) {
    const Game late{playable("8/8/8/4k3/8/8/8/R3K3 w - - 74 100")};
    BOOST_TEST(solved_lines(late, {.depth = 4}).at(0).is_certain_draw);
    BOOST_TEST((Searcher{1}.search(late, {.mate = 14}, {.endings = &tables()}).no_mate_in == 14));
    BOOST_TEST(!is_mate(solved_lines(Game{playable("8/8/8/3k4/8/8/8/KR6 w - - 90 80")}, {.depth = 4}).at(0).score));
    BOOST_TEST(solved_lines(Game{playable("8/8/8/3k4/8/8/8/KR6 w - - 99 80")}, {.depth = 4}).at(0).score == draw_score);
    BOOST_TEST(solved_lines(Game{playable("7k/8/6K1/8/8/8/8/R7 w - - 99 80")}, {.depth = 4}).at(0).score ==
               mating_at(1));
}

BOOST_AUTO_TEST_CASE(it_wins_after_any_shuffle) {
    Rng rng{28};
    endings::Prober prober{tables()};
    int games = 0;
    while (games < cases(15)) {
        // The best move and a reply, there and back twice: now the shortest way repeats a third time.
        Game game{scattered_ending("R", rng)};
        if (!prober.probe(game.position()).value().is_win()) continue;
        const std::vector<Move> line = solved_lines(game, {.depth = 1}).front().moves;
        const auto back = [](Move move) { return Move{move.to(), move.from()}; };
        bool is_legal_shuffle = line.size() > 2;
        for (int ply = 0; ply < 6 && is_legal_shuffle; ++ply) {
            const Move move = ply % 4 < 2 ? line[ply % 2] : back(line[ply % 2]);
            is_legal_shuffle = is_legal(game.position(), move);
            if (is_legal_shuffle) game.play(move);
        }
        if (!is_legal_shuffle) continue;
        ++games;
        BOOST_TEST(is_won_over_the_board(game), to_fen(game.position().diagram()));
    }
}

BOOST_AUTO_TEST_CASE(go_mate_is_answered_from_the_table) {
    const Game game{playable("8/8/8/3k4/8/8/8/KR6 w")};
    const int moves = endings::Prober{tables()}.probe(game.position()).value().moves.value();
    const auto search = [&](int mate) { return Searcher{1}.search(game, {.mate = mate}, {.endings = &tables()}); };
    BOOST_TEST((moves_to_mate(search(moves).lines.at(0).score) == moves && !search(moves).no_mate_in));
    BOOST_TEST((search(moves - 1).no_mate_in == moves - 1));
}

BOOST_AUTO_TEST_CASE(a_handicapped_search_solves_nothing) {
    const SearchSettings settings{.skill = Skill::at_level(19, 1), .endings = &tables()};
    BOOST_TEST(!is_mate(Searcher{1}.search(Game{playable("8/8/8/3k4/8/8/8/KR6 w")}, {}, settings).lines.at(0).score));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
