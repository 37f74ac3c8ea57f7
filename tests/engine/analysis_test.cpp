#include <fmt/format.h>

#include <boost/test/unit_test.hpp>

#include "engine/analysis/attacks.hpp"
#include "engine/chess/movegen.hpp"
#include "protocol/reports/king_report.hpp"
#include "protocol/text/names.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/slow_rules.hpp"

namespace korol::test {
namespace {

template <class Verdict>
std::string reasons_of(const Verdict& verdict) {
    std::vector<std::string> parts;
    for (const Reason& reason : verdict.reasons) {
        parts.push_back(fmt::format("{}{}{} {}", why_names[reason.why], reason.square ? "@" : "",
                                    reason.square ? name(*reason.square) : "", square_list(reason.by)));
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(analysis_suite)

BOOST_AUTO_TEST_CASE(a_king_step_names_its_obstacles) {
    const std::vector<std::array<std::string_view, 3>> table{
        {"4r1k1/8/8/8/8/8/4K3/8 w", "e1", "attacked-through-king e8"},
        {"3k4/8/8/8/3n4/8/8/3RK3 w", "e2", "attacked d4"},
        {"8/8/8/8/8/4k3/8/4K3 w", "e2", "enemy-king e3"},
        {"4k3/8/8/8/8/8/r3P3/4K3 w", "e2", "own-piece e2"},
        {"3rk3/8/8/8/8/8/3n4/4K3 w", "d2", "protected d8"},
        {"8/8/8/8/8/4n3/6k1/r3K3 w", "f1", "attacked e3, attacked-through-king a1, enemy-king g2"},
        {"4k3/8/8/8/8/8/4q3/4K3 w", "e2", ""},
    };
    for (const auto& [fen, to, expected] : table)
        BOOST_TEST(reasons_of(judge_step(playable(fen), Color::white, square(to))) == expected);
}

BOOST_AUTO_TEST_CASE(queenside_castling_names_its_obstacles) {
    const std::vector<std::array<std::string_view, 2>> table{
        {"4k3/8/8/8/8/8/8/R3K3 w -", "no-right none"},
        {"rr2k3/8/8/8/8/8/8/R3K3 w Q", ""},
        {"4k3/8/8/8/8/8/8/RN1QK3 w Q", "path-blocked@b1 b1, path-blocked@d1 d1"},
        {"2r1r1k1/8/8/8/8/8/8/R3K3 w Q", "in-check e8, path-attacked@c1 c8"},
        {"7k/8/8/8/8/8/8/qR2K3 w B", "path-attacked@c1 a1, path-attacked@d1 a1"},
    };
    for (const auto& [fen, expected] : table)
        BOOST_TEST(reasons_of(judge_castling(playable(fen), Color::white, Wing::queen)) == expected);
}

BOOST_AUTO_TEST_CASE(a_king_move_has_no_reason_against_it_just_when_it_is_legal) {
    Rng rng{7};
    for (int i = 0; i < cases(3000); ++i) {
        const Position position = scattered_position(rng);
        for (const Color side : colors) {
            const KingMoves judged = judge_king_moves(position, side);
            const MoveList legal = moves_of(position, SquareSet{judged.king});
            const auto allows_step = [&](const StepVerdict& step) {
                return step.legal() == legal.contains({judged.king, step.to});
            };
            const auto allows_castling = [&](const CastlingVerdict& it) {
                return it.legal() == (it.castling && legal.contains(it.castling->move()));
            };
            BOOST_TEST(std::ranges::all_of(judged.steps, allows_step), to_fen(position.diagram()));
            BOOST_TEST(std::ranges::all_of(judged.castlings, allows_castling), to_fen(position.diagram()));
        }
    }
}

BOOST_AUTO_TEST_CASE(attacks_match_the_slow_rules) {
    Rng rng{8};
    for (int i = 0; i < cases(300); ++i) {
        const Board board = scattered_diagram(rng).board;
        for (const Square from : board.occupied()) {
            SquareSet expected;
            for (const Square to : SquareSet::all())
                expected |= slowly_attacks(board, from, to) ? SquareSet{to} : SquareSet{};
            BOOST_TEST(report_man(board, from).attacks.bits() == expected.bits());
        }
    }
}

BOOST_AUTO_TEST_CASE(batteries_and_pins) {
    const Board board = diagram("3k4/8/8/b2p4/8/2NR4/3Q4/3RK3 w").board;
    const Pressure pressure = pressure_on(board, Color::white, Square::d5);
    BOOST_TEST(square_list(pressure.direct) == "c3 d3");
    BOOST_TEST(square_list(pressure.behind) == "d1 d2");
    BOOST_TEST(square_list(pressure.pinned) == "none");
    BOOST_TEST(square_list(pinners_of(board, Square::d5)) == "d3");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
