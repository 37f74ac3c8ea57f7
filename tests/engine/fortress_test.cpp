#include <boost/test/unit_test.hpp>
#include <cstdlib>

#include "engine/eval/fortress.hpp"
#include "engine/search/searcher.hpp"
#include "protocol/system/ending_cache.hpp"
#include "tests/support/endings.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

/// Visits every position with White to move in which the next of these men stands in that area, and the rest anywhere.
void place(std::span<const Piece> men, SquareSet area, Diagram& diagram, const auto& visit) {
    if (men.empty()) {
        if (const auto position = Position::from(diagram)) visit(*position);
        return;
    }
    for (const Square square : area - diagram.board.occupied() - back_ranks.only_if(men.front().role == Role::pawn)) {
        diagram.board.put(square, men.front());
        place(men.subspan(1), SquareSet::all(), diagram, visit);
        diagram.board.remove(square);
    }
}

/// Holds the rules to the tables, with the ending's first man in that area.
void check_fortresses(std::string_view ending, SquareSet area, endings::Tables& solved) {
    std::vector<Piece> men = men_of(ending);
    std::ranges::rotate(men, men.begin() + 2);
    endings::Prober prober{solved};
    Diagram diagram;
    int covered = 0;
    place(men, area, diagram, [&](const Position& position) {
        if (!faces_fortress(position)) return;
        ++covered;
        if (prober.probe(position).value().is_win()) BOOST_FAIL("White wins " << to_fen(position.diagram()));
    });
    BOOST_TEST_MESSAGE(ending << ": " << covered << " positions");
    BOOST_TEST(covered > 0, ending);
}

Position with_files_mirrored(const Position& position) {
    Diagram diagram{.turn = position.turn()};
    for (const Square square : position.board().occupied())
        diagram.board.put(square_at(7 - file_of(square), rank_of(square)), position.board().piece_on(square));
    return *Position::from(diagram);
}

int shown_score(std::string_view fen) {
    return centipawns(
        Searcher{}.search(Game{playable(fen)}, {.nodes = 30'000}, {.endings = &tables()}).lines.at(0).score);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(fortress_suite)

BOOST_AUTO_TEST_CASE(the_rules_tell_a_fortress_from_its_near_miss_on_either_wing_and_for_either_side) {
    const std::vector<std::array<std::string_view, 2>> table{
        {"7k/8/6K1/7P/7P/3B4/8/8 w", "7k/8/6K1/7P/7P/4B3/8/8 w"},
        {"7k/8/1p4KP/7P/7P/3B3P/2B5/8 w", "7k/8/6pP/5K1P/7P/3B4/8/8 w"},
        {"7k/8/6K1/7P/8/3B4/8/8 w", "7k/8/6K1/7P/P7/3B4/8/8 w"},
        {"6k1/8/6K1/7P/7P/8/8/8 w", "5k2/8/6K1/7P/7P/8/8/8 w"},
        {"4k3/4p3/3r4/5K2/8/8/8/Q7 w", "4k3/4p3/3r4/8/8/8/8/Q4K2 b"},
        {"4k3/4p3/3r4/5K2/8/8/8/Q7 w", "4k3/2K1p3/3r4/8/8/8/8/Q7 w"},
        {"8/1k6/1p6/2r5/4K3/8/8/7Q w", "8/2k5/2p5/3r4/5K2/8/8/7Q w"},
        {"8/3K4/1k6/1p6/2r5/8/8/7Q w", "1K6/8/1k6/1p6/2r5/8/8/7Q w"},
        {"8/1k6/p7/1r6/3K4/8/8/6Q1 w", "8/1k6/p7/1r6/K7/8/8/6Q1 w"},
        {"8/kr6/p2K4/8/8/8/8/7Q w", "8/kr6/p1K5/8/8/8/8/7Q w"},
        {"1k6/p7/1r6/8/8/8/3K4/4Q3 w", "1k6/p7/1r6/8/8/3K4/8/4Q3 w"},
        {"R7/6k1/P4r2/8/2K5/8/8/8 w", "R7/6k1/P4r2/1K6/8/8/8/8 w"},
        {"R7/P5k1/8/8/4K3/8/8/r7 w", "R7/P4k2/8/8/4K3/8/8/r7 w"},
    };
    for (const auto& [fortress, miss] : table) {
        for (const std::string_view fen : {fortress, miss}) {
            for (const Position& position : {playable(fen), with_files_mirrored(playable(fen))}) {
                BOOST_TEST(faces_fortress(position) == (fen == fortress), to_fen(position.diagram()));
                BOOST_TEST(faces_fortress(with_colors_swapped(position)) == (fen == fortress), fen);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(no_fortress_of_four_men_is_lost) {
    for (const std::string_view men : {"P", "PB", "PP", "Pp"}) check_fortresses(men, SquareSet::file(0), tables());
}

BOOST_AUTO_TEST_CASE(the_search_calls_book_draws_level_and_finds_the_way_into_them) {
    for (const std::string_view fen :
         {"7k/8/6K1/7P/7P/3B4/8/8 w", "7k/8/6KP/7P/7P/3B3P/8/8 b", "8/4k3/8/7P/7P/3B4/8/K7 b",
          "4k3/4p3/3r4/5K2/8/8/8/Q7 w", "6k1/5p2/8/8/2K5/8/Q7/4r3 b", "1k6/p7/8/8/8/1r6/3K4/4Q3 b",
          "R7/6k1/P4r2/8/2K5/8/8/8 w", "R7/6k1/P7/8/8/8/6K1/r7 b"})
        BOOST_TEST(std::abs(shown_score(fen)) < 100, fen);
}

BOOST_AUTO_TEST_CASE(the_side_that_cannot_win_may_still_lose) {
    BOOST_TEST(faces_fortress(playable("7k/8/6K1/7P/8/8/p7/8 w")));
    BOOST_TEST(shown_score("7k/8/6K1/7P/8/8/p7/8 w") < -300);
}

BOOST_AUTO_TEST_SUITE_END()

// It takes minutes, so it is in no suite, and runs only if it is named. A pawn on each side leads into most other
// endings, so those are checked only if the cache has them already.
BOOST_AUTO_TEST_CASE(no_fortress_of_five_men_is_lost, *boost::unit_test::disabled()) {
    EndingCache cache;
    endings::Tables solved;
    const char* const folder = std::getenv("KOROL_ENDINGS");
    if (folder == nullptr) throw std::runtime_error{"KOROL_ENDINGS must name a folder for the tables"};
    cache.choose(folder, EndingFolder::usual_megabytes);
    solved.use_cache(&cache, endings::FiveMen::solved);

    check_fortresses("pQr", SquareSet{std::uint64_t{0x0f0f0f0f0f0f0f0f}}, solved);
    for (const std::string_view men : {"PRr", "PBB", "PPB", "PPP"}) check_fortresses(men, SquareSet::file(0), solved);
    endings::Prober cached{solved, endings::unwatched, {}};
    if (!cached.covers(playable("7k/p7/8/8/8/8/1P5P/K7 w"))) return;
    for (const std::string_view men : {"PBp", "PPp", "Ppp"}) check_fortresses(men, SquareSet::file(0), solved);
}

}  // namespace korol::test
