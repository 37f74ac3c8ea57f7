#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "engine/search/searcher.hpp"
#include "engine/search/see.hpp"
#include "protocol/notation/move_writer.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

Line best_line(const Position& position, const Limits& limits) {
    return Searcher{1}.search(Game{position}, limits).lines.at(0);
}

bool mates_within(const Position& position, int moves) {
    return moves > 0 && std::ranges::any_of(legal_moves(position), [&](Move ours) {
               const Position next = position.after(ours);
               const MoveList replies = legal_moves(next);
               if (replies.empty()) return next.in_check();
               return moves > 1 && std::ranges::all_of(replies, [&](Move theirs) {
                          return mates_within(next.after(theirs), moves - 1);
                      });
           });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(search_suite)

BOOST_AUTO_TEST_CASE(it_finds_the_only_good_move) {
    const std::vector<std::array<std::string_view, 2>> table{
        {"6k1/5ppp/8/8/8/8/8/K3R3 w", "Re8#"},
        {"r3k3/7p/8/3N4/8/8/7P/4K3 w", "Nc7+"},
        {"8/2q1P1k1/8/8/8/8/P7/7K w", "e8=N+"},
    };
    for (const auto& [fen, expected] : table) {
        const Position position = playable(fen);
        BOOST_TEST(move_text(position, best_line(position, {.depth = 9}).moves.front(), Notation::san) == expected);
    }
}

BOOST_AUTO_TEST_CASE(pruning_does_not_hide_a_short_mate_by_zugzwang) {
    const Position position = playable("8/8/8/8/6N1/3b4/5K1p/7k w");
    const Line line = best_line(position, {.depth = 15});
    BOOST_TEST((line.score == mating_at(5) && line.moves.front() == move(position, "Ne3")));
}

BOOST_AUTO_TEST_CASE(go_mate_agrees_with_brute_force) {
    Rng rng{12};
    int mates = 0;
    for (int i = 0; i < cases(150); ++i) {
        const Position position = scattered_position(rng);
        if (!has_legal_move(position)) continue;
        const int moves = position.board().occupied().size() <= 8 ? 3 : 2;
        const bool exists = mates_within(position, moves);
        const SearchResult found = Searcher{1}.search(Game{position}, {.depth = 2 * moves - 1, .mate = moves});
        const Line& line = found.lines.at(0);
        BOOST_TEST((line.score >= mating_at(2 * moves - 1)) == exists, to_fen(position.diagram()));
        BOOST_TEST(found.no_mate_in.has_value() == !exists, to_fen(position.diagram()));
        if (exists) {
            const int length = moves_to_mate(line.score);
            BOOST_TEST((mates_within(position, length) && !mates_within(position, length - 1)),
                       to_fen(position.diagram()));
        }
        mates += int{exists};
    }
    BOOST_TEST(mates > 5);
}

BOOST_AUTO_TEST_CASE(every_line_of_go_mate_is_proved_or_refuted) {
    Rng rng{13};
    int cooks = 0;
    for (int i = 0; i < cases(150); ++i) {
        const Position position = scattered_position(rng);
        if (!has_legal_move(position) || !mates_within(position, 2)) continue;
        const auto is_key = [&](Move move) {
            const Position next = position.after(move);
            const MoveList replies = legal_moves(next);
            const auto loses = [&](Move reply) { return mates_within(next.after(reply), 1); };
            return replies.empty() ? next.in_check() : std::ranges::all_of(replies, loses);
        };
        const auto keys = std::ranges::count_if(legal_moves(position), is_key);
        const SearchResult found = Searcher{1}.search(Game{position}, {.mate = 2}, {.lines = 3});
        for (std::ptrdiff_t place = 0; const Line& line : found.lines) {
            BOOST_TEST((line.score >= mating_at(3)) == (place < keys), to_fen(position.diagram()));
            BOOST_TEST(is_key(line.moves.front()) == (place++ < keys), to_fen(position.diagram()));
        }
        cooks += int{keys > 1};
    }
    BOOST_TEST(cooks > 2);
}

BOOST_AUTO_TEST_CASE(any_playable_position_gives_legal_lines) {
    Rng rng{13};
    Searcher searcher{1};
    for (int i = 0; i < cases(150); ++i) {
        const Position root = scattered_position(rng);
        const SearchResult found =
            searcher.search(Game{root}, {.nodes = 4000}, {.threads = 1 + i % 2, .lines = 1 + i % 3});
        BOOST_TEST(found.lines.size() == std::min<std::size_t>(legal_moves(root).size(), 1 + i % 3));
        for (const Line& line : found.lines) {
            Position position = root;
            for (const Move played : line.moves) {
                BOOST_REQUIRE(is_legal(position, played));
                position.play(played);
            }
            if (!is_mate(line.score) || line.is_lower_bound) continue;
            BOOST_TEST((std::ssize(line.moves) == plies_to_mate(line.score) && !has_legal_move(position)),
                       to_fen(root.diagram()));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_fifty_move_rule_yields_to_a_mate_only) {
    BOOST_TEST(best_line(playable("8/8/8/3k4/8/8/8/KQ6 w - - 99 80"), {.depth = 6}).score == draw_score);
    BOOST_TEST(best_line(playable("7k/8/6K1/8/8/8/8/R7 w - - 99 80"), {.depth = 6}).score == mating_at(1));
}

BOOST_AUTO_TEST_CASE(exchanges_have_their_exact_value) {
    const std::vector<std::tuple<std::string_view, std::string_view, Score>> table{
        {"4k3/8/8/3p4/8/8/8/3RK3 w", "Rxd5", 100},
        {"4k3/8/4p3/3p4/8/8/8/3RK3 w", "Rxd5", -400},
        {"3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100},
        {"8/8/4k3/3p4/8/8/3R4/3RK3 w", "Rxd5", 100},
    };
    for (const auto& [fen, text, value] : table) {
        const Position position = playable(fen);
        BOOST_TEST(see_at_least(position, move(position, text), value), fen);
        BOOST_TEST(!see_at_least(position, move(position, text), value + 1), fen);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
