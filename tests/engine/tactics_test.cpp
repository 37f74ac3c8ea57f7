#include <fmt/format.h>

#include <boost/test/unit_test.hpp>

#include "engine/analysis/summary.hpp"
#include "engine/chess/material.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/tactics/material_search.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/reports/tactic_report.hpp"
#include "protocol/reports/tactic_words.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/texts.hpp"

namespace korol::test {
namespace {

/// "fork c7: a8 e8".
std::string motifs_in(const Game& game, std::string_view moves) {
    const auto point = tactics::follow_up(game, *read_line(game.position(), moves));
    std::vector<std::string> parts;
    for (const tactics::Tactic& tactic : point ? point->tactics : std::vector<tactics::Tactic>{})
        parts.push_back(
            fmt::format("{} {}: {}", motif_names[tactic.motif], square_list(tactic.by), square_list(tactic.targets)));
    return fmt::to_string(fmt::join(parts, ", "));
}

/// Plain minimax over the same tree.
int slow_gain(const Position& position, int plies, int ply, int lead) {
    const int standing = material_lead(position.board(), position.turn()) - lead;
    const bool may_stand = plies <= 0 && !position.in_check();
    if (!may_stand && !has_legal_move(position)) return position.in_check() ? ply - tactics::mate_gain : 0;
    int best = may_stand ? standing : -tactics::mate_gain;
    for (const Move move : may_stand ? noisy_moves(position) : legal_moves(position))
        best = std::max(
            best, -slow_gain(position.after(move), plies - int{!position.in_check() || ply == 0}, ply + 1, -lead));
    return best;
}

Position sparse_position(Rng& rng) {
    for (;;) {
        Diagram sparse{.board = scattered_position(rng).board()};
        while (sparse.board.occupied().size() > 6)
            sparse.board.remove(rng.pick(sparse.board.occupied() - sparse.board.men(Role::king)));
        if (const auto position = Position::from(sparse); position && has_legal_move(*position)) return *position;
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(tactics_suite)

BOOST_AUTO_TEST_CASE(each_motif_has_its_men_and_its_targets) {
    const std::vector<std::array<std::string_view, 3>> table{
        {"r3k3/8/8/3N4/8/8/7P/4K3 w", "Nc7+ Kd7 Nxa8", "fork c7: a8 e8"},
        {"r3k3/8/8/3N4/8/8/7P/4K3 w", "Nc7+", "fork c7: a8 e8"},
        {"4k3/8/8/4q3/8/8/7P/3R1RK1 w", "Rfe1 Qxe1+ Rxe1+", "pin e1: e5 e8"},
        {"3q2k1/6pp/5n2/6B1/4P3/8/7P/4K3 w", "e5 Kf7 exf6 gxf6", "pin g5: d8 f6"},
        {"8/8/8/q3k3/8/8/8/5K1R w", "Rh5+ Kd4 Rxa5", "skewer h5: a5 e5"},
        {"3q2k1/7p/8/8/8/3B4/8/3R2K1 w", "Bxh7+ Kxh7 Rxd8", "discovered-attack d1: d8"},
        {"4k3/1q6/8/8/4N3/8/8/4R1K1 w", "Nc5+ Kd8 Nxb7+", "discovered-attack e1: e8"},
        {"4k3/1q6/8/8/4N3/8/8/4R1K1 w", "Nd6+ Kd8 Nxb7+", "double-check d6 e1: e8, fork d6: b7 e8"},
        {"6k1/5pp1/5n2/3b2B1/8/8/8/3R2K1 w", "Bxf6 gxf6 Rxd5", "remove-defender f6: d5"},
        {"6k1/8/8/8/8/8/bPP5/2KR4 w", "b3 Kf7 Kb2 Bxb3 cxb3", "trapped-piece b2: a2"},
        {"4k3/8/8/3n4/8/8/8/3RK3 w", "Rxd5", "hanging-piece d5: d5"},
        {"4k3/P7/8/8/8/8/8/4K3 w", "a8=Q+", "promotion a8: none"},
        {"6k1/5ppp/8/8/8/8/8/K3R3 w", "Re8#", "back-rank-mate e8: g8, mate e8: g8"},
        {"6rk/6pp/8/6N1/8/8/8/K7 w", "Nf7#", "smothered-mate f7: h8, mate f7: h8"},
        {"7k/8/6K1/8/8/8/8/R7 w", "Ra8#", "mate a8: h8"},
        // What only looks like one: the forker is taken, the piece is protected, the queens are traded.
        {"r3k3/8/1b6/3N4/8/8/7P/4K3 w", "Nc7+", ""},
        {"4k3/8/4p3/3n4/8/8/8/3RK3 w", "Rxd5", ""},
        {"6k1/4q3/4p3/8/8/8/5Q2/5RK1 w", "Qf7+ Qxf7 Rxf7 Kxf7", ""},
    };
    for (const auto& [fen, moves, expected] : table)
        BOOST_TEST(motifs_in(Game{playable(fen)}, moves) == expected,
                   fen << ' ' << moves << ": " << motifs_in(Game{playable(fen)}, moves));
}

BOOST_AUTO_TEST_CASE(to_take_back_is_no_hanging_piece) {
    Game game{playable("4k3/8/8/3n4/8/2N5/1P6/4K3 b")};
    game.play(move(game.position(), "Nxc3"));
    BOOST_TEST(motifs_in(game, "bxc3") == "");
    BOOST_TEST(motifs_in(Game{playable("4k3/8/8/8/8/2n5/1P6/4K3 w - - 3 9")}, "bxc3") == "hanging-piece c3: c3");
}

BOOST_AUTO_TEST_CASE(a_threat_wins_by_force) {
    const std::vector<std::array<std::string_view, 2>> table{
        {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", "mate none material none"},
        {"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq", "mate Qxf7# material Bxf7+"},
        {"r3k3/8/8/3N4/8/8/7P/4K3 b", "mate none material Nc7+"},
        {"4k3/8/8/3n4/8/8/8/3RK3 b", "mate none material Rxd5"},
        {"r3k1nr/ppp4p/6p1/q3pp1Q/3n4/3P3P/PPPN1PP1/R3KB1R w KQkq", "mate none material Nxc2+ gxh5"},
        // The pawn is protected; the guard is pinned; the rook may not leave its back rank.
        {"4k3/8/4p3/3p4/8/8/8/3RK3 b", "mate none material none"},
        {"4k3/8/4p3/3p4/8/2N5/8/4RK2 b", "mate none material Nxd5 Rxe6+"},
        {"4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 b", "mate none material none"},
        {"4r1k1/8/8/8/8/8/3n4/4K3 w", "none"},
    };
    for (const auto& [fen, expected] : table) {
        const Position position = playable(fen);
        std::string line;
        ThreatReport{position}.write_line(line, Notation::san);
        BOOST_TEST(line == expected, fen << ": " << line);
    }
}

BOOST_AUTO_TEST_CASE(every_mate_in_one_is_a_threat_on_any_board) {
    Rng rng{1};
    std::size_t mates = 0;
    for (int tried = 0; tried < cases(12); ++tried) {
        Position position = tried % 2 == 0 ? random_game(rng, 90) : sparse_position(rng);
        if (tried == 0) position = playable("1qqq2rk/qqq1P1pp/1Q1Q4/q1q3N1/1Q1Q4/QQ1Q1Q1q/PP1QQ1Q1/KRQ1Q3 b");
        if (position.in_check() || !has_legal_move(position)) continue;
        const tactics::Threats threats = tactics::find_threats(position);
        position.play_null_move();
        BOOST_TEST(threats.mates.size() == mating_moves(position).size(), to_fen(position.diagram()));
        mates += threats.mates.size();
    }
    BOOST_TEST(mates > 0);
}

BOOST_AUTO_TEST_CASE(the_material_search_is_minimax) {
    Rng rng{2};
    for (int tried = 0; tried < cases(100); ++tried) {
        const Position position = sparse_position(rng);
        const int lead = material_lead(position.board(), position.turn());
        BOOST_TEST(tactics::best_gain(position, 2).gain == slow_gain(position, 2, 0, lead), to_fen(position.diagram()));
    }
}

BOOST_AUTO_TEST_CASE(a_line_is_cut_where_its_gain_is_on_the_board) {
    const std::vector<std::array<std::string_view, 3>> table{
        {"r3k3/8/8/3N4/8/8/7P/4K3 w", "Nc7+ Kd7 Nxa8 Kd6 h4 Ke5 h5 Kf5", "1. Nc7+ Kd7 2. Nxa8: a rook"},
        {"3rk3/8/8/6B1/8/8/7P/4K3 w", "Bxd8 Kxd8 h4 Ke7", "1. Bxd8 Kxd8: a rook for a bishop"},
        {"4k3/8/8/1p1p4/8/2N5/8/4K3 w", "Nxd5 Kd7 Nc3 Kd6", "Nxd5: a pawn"},
        {"8/4P1k1/3q4/8/8/8/P6P/K7 w", "e8=N+ Kf7 Nxd6+ Ke6 Nc4", "1. e8=N+ Kf7 2. Nxd6+: the queen"},
        // A pawn that can be taken back, a trade, a pawn that is given back, and a capture that the defender need not
        // have allowed.
        {"rnbqkbnr/ppp1pppp/8/3p4/2P5/8/PP1PPPPP/RNBQKBNR w KQkq", "cxd5 Nf6 Nf3 g6 g3 Bg7 Bg2", ""},
        {"3bk3/8/8/6B1/8/8/7P/4K3 w", "Bxd8 Kxd8 h4", ""},
        {"r3k3/8/7p/8/8/8/P7/4K2R w", "Rxh6 Rxa2 Kd1", ""},
        {"r2qr1k1/p1pb1ppp/5n2/1p2B3/8/8/PPP2PPP/RN1QR1K1 b", "c5 c4 bxc4 Nc3 Be6 h3 h6", ""},
        // A pawn that is thrown away, and one that another recapture keeps.
        {"r4rk1/pp2qpp1/2p1p2p/8/P2P2QP/1P1P2P1/5P2/R3R1K1 b", "Rfd8 a5 Qb4 a6 bxa6 Qe4 Rd6 Kg2 Kh8", ""},
        {"2kr1b1r/pp1b1ppp/2n2n2/1B2p1B1/Pq6/3P1N2/1PP2PPP/RN1Q1RK1 w", "Bxc6 Bxc6 Nxe5 Be8 Nd2 h6", ""},
        // The defender need not give the whole queen; and an exchange is seen to its end.
        {"r1b2k1r/1pN1nppp/2np2q1/2b1p1B1/p1B1P2P/3P1Q2/PPP1NPP1/R3K2R w KQ", "h5 Qf5 exf5 Rb8 O-O h6",
         "1. h5 Qf5 2. exf5: material"},
        // Nc6 would pay in two pawns instead.
        {"2r2rk1/p4p2/1p2p3/3pn1pp/7q/1P3P1B/P2Q2PK/2R3R1 w", "Rce1 Ng4+ fxg4 hxg4 Re5 Kh7 Re3 f5 Qe2 Rc7",
         "1. Rce1 Ng4+ 2. fxg4 hxg4: material"},
        {"r3qrkQ/pp6/2p3N1/3pbbp1/4n3/2PB4/PP3PPP/R3R1K1 b", "Bxh8 Nxf8 Qxf8 Bxe4 dxe4 Rad1 Be5",
         "1... Bxh8 2. Nxf8 Qxf8: the queen and a knight for a rook"},
    };
    for (const auto& [fen, moves, expected] : table) {
        const Game game{playable(fen)};
        const auto point = tactics::find_gain(game, *read_line(game.position(), moves), game.position().board());
        const auto told = [](const PointWords& said) { return said.line().text + ": " + words(said.prize()); };
        BOOST_TEST((point ? told({*point, Notation::san}) : "") == expected);
    }
}

BOOST_AUTO_TEST_CASE(the_spoils_add_up_to_the_gain) {
    Rng rng{3};
    int with_promotion = 0;
    for (int tried = 0; tried < cases(2000); ++tried) {
        const Position start = scattered_position(rng);
        Position end = start;
        for (int ply = 0; ply < 5 && !noisy_moves(end).empty(); ++ply) end.play(noisy_moves(end)[0]);
        const auto spoils = tactics::Spoils::between(start.board(), end.board(), start.turn());
        if (!spoils.is_plain) continue;
        int sum = spoils.promoted ? points[*spoils.promoted] - points[Role::pawn] : 0;
        for (const Role role : roles) sum += points[role] * (spoils.won[role] - spoils.given[role]);
        BOOST_TEST(sum == spoils.gain, to_fen(start.diagram()));
        with_promotion += int{spoils.promoted.has_value()};
    }
    BOOST_TEST(with_promotion > 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
