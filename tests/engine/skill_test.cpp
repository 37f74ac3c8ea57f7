#include <boost/test/unit_test.hpp>

#include "engine/chess/movegen.hpp"
#include "engine/endings/best_play.hpp"
#include "engine/search/searcher.hpp"
#include "tests/support/endings.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

constexpr int tries = 100;

Move chosen_at(int elo, const Game& game, std::uint64_t seed) {
    return Searcher{1}.search(game, {}, {.skill = Skill::at_elo(elo, seed)}).lines.at(0).moves.front();
}

Game game_after(std::string_view fen, std::initializer_list<std::string_view> moves = {}) {
    Game game{playable(fen)};
    for (const std::string_view text : moves) game.play(move(game.position(), text));
    return game;
}

int times_played(int elo, const Game& game, std::string_view text) {
    int times = 0;
    for (std::uint64_t seed = 0; seed < tries; ++seed)
        times += int{chosen_at(elo, game, seed) == move(game.position(), text)};
    return times;
}

/// After forty moves. A side without a rating moves at random.
int lead_of_white(std::optional<int> white, std::optional<int> black, Rng& rng) {
    Game game{Position::start()};
    for (int ply = 0; ply < 80 && !game.termination(); ++ply) {
        const std::optional<int> elo = ply % 2 == 0 ? white : black;
        game.play(elo ? chosen_at(*elo, game, rng.next()) : rng.pick(legal_moves(game.position())));
    }
    if (game.termination() == Termination::checkmate) return game.position().turn() == Color::black ? 100 : -100;
    return material_lead(game.position().board(), Color::white);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(skill_suite)

BOOST_AUTO_TEST_CASE(a_beginner_recaptures) {
    const Game game = game_after("3q2k1/5ppp/8/3N4/8/1B6/5PPP/6K1 b", {"Qxd5"});
    BOOST_TEST(times_played(Skill::lowest_elo, game, "Bxd5") == tries);
}

BOOST_AUTO_TEST_CASE(a_beginner_develops) {
    int developed = 0;
    for (std::uint64_t seed = 0; seed < tries; ++seed) {
        Game game{Position::start()};
        for (int ply = 0; ply < 20 && !game.termination(); ++ply)
            game.play(chosen_at(Skill::lowest_elo, game, 100 * seed + ply));
        const Board& board = game.position().board();
        developed += 8 - ((board.men(Role::knight) | board.men(Role::bishop)) & back_ranks).size();
    }
    BOOST_TEST(developed > 5 * tries);
}

BOOST_AUTO_TEST_CASE(a_beginner_leaves_the_queen_to_a_far_bishop) {
    const Game game = game_after("b2r2k1/5ppp/8/8/8/7P/P4PQK/8 w");
    const auto times_left = [&](int elo) {
        int times = 0;
        for (std::uint64_t seed = 0; seed < tries; ++seed)
            times += int{chosen_at(elo, game, seed).from() != game.position().board().men(Role::queen).first()};
        return times;
    };
    BOOST_TEST(times_left(Skill::lowest_elo) > tries / 10);
    BOOST_TEST(times_left(2200) < tries / 10);
}

BOOST_AUTO_TEST_CASE(even_a_beginner_mostly_takes_a_hanging_queen) {
    // Forwards and near by; by a knight; and backwards from afar.
    const std::vector<std::array<std::string_view, 2>> table{{"6k1/5ppp/8/3q4/4P3/8/5PPP/6K1 w - - 1 1", "exd5"},
                                                             {"7k/5ppp/5N2/3q4/8/8/5PPP/6K1 w - - 1 1", "Nxd5"},
                                                             {"B5k1/5ppp/8/3q4/8/7P/5PPK/8 w - - 1 1", "Bxd5"}};
    for (const auto& [fen, capture] : table)
        BOOST_TEST(times_played(Skill::lowest_elo, game_after(fen), capture) > 2 * tries / 3, fen);
}

BOOST_AUTO_TEST_CASE(a_beginner_trades_where_a_club_player_keeps_the_bishop) {
    const Game game = game_after("r1bqkb1r/1ppp1ppp/p1n2n2/4p3/B3P3/5N2/PPPP1PPP/RNBQ1RK1 b", {"Be7"});
    BOOST_TEST(times_played(800, game, "Bxc6") > 2 * tries / 3);
    BOOST_TEST(times_played(1900, game, "Bxc6") < times_played(800, game, "Bxc6"));
}

BOOST_AUTO_TEST_CASE(a_capture_appeals_more_than_a_threat_and_both_fade_with_the_rating) {
    const Position position = playable("4k3/8/8/1p2r3/8/2N5/5P2/6K1 w");
    const auto appeal = [&](const Skill& skill, std::string_view text) {
        return skill.appeal(position, move(position, text));
    };
    const Skill beginner = Skill::at_elo(800, 1);
    BOOST_TEST(appeal(beginner, "Nxb5") > appeal(beginner, "f4"));
    BOOST_TEST(appeal(beginner, "f4") > 0);
    BOOST_TEST(appeal(beginner, "f3") == 0);
    BOOST_TEST(appeal(Skill::at_elo(2000, 1), "Nxb5") < appeal(beginner, "Nxb5") / 4);
    BOOST_TEST(appeal(Skill{}, "Nxb5") == 0);
}

BOOST_AUTO_TEST_CASE(a_club_player_never_misses_a_mate_in_one) {
    const Game game = game_after("rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w", {"g4"});
    for (std::uint64_t seed = 0; seed < 2000; ++seed)
        BOOST_TEST_REQUIRE(Skill::at_elo(2000, seed).considers(game, move(game.position(), "Qh4")));
}

BOOST_AUTO_TEST_CASE(the_basic_mates_are_known_from_their_ratings_on) {
    Rng rng{4};
    endings::Prober prober{tables()};
    const auto mates = [&](std::string_view ending, int elo) {
        Position start = scattered_ending(ending, rng);
        while (!prober.probe(start).value().is_win()) start = scattered_ending(ending, rng);
        Game game{start};
        while (!game.termination()) {
            const bool attacks = game.position().turn() == start.turn();
            game.play(attacks ? chosen_at(elo, game, rng.next()) : endings::best_line(game.position(), prober).at(0));
            if (attacks && !prober.probe(game.position()).value().is_loss()) return false;
        }
        return game.termination() == Termination::checkmate;
    };
    int by_beginner = 0;
    for (int i = 0; i < cases(5); ++i) {
        BOOST_TEST(mates("Q", 1200));
        BOOST_TEST(mates("R", 1400));
        by_beginner += int{mates("R", Skill::lowest_elo)};
    }
    BOOST_TEST(by_beginner < cases(5) / 2);
}

BOOST_AUTO_TEST_CASE(more_lines_do_not_cure_blindness) {
    const Game game = game_after("6k1/5ppp/8/8/8/8/5PPP/R5K1 w");
    int mates = 0;
    for (std::uint64_t seed = 0; seed < tries; ++seed) {
        const SearchSettings settings{.lines = 30, .skill = Skill::at_elo(Skill::lowest_elo, seed)};
        mates += int{Searcher{1}.search(game, {}, settings).lines.at(0).moves.front() == move(game.position(), "Ra8")};
    }
    BOOST_TEST(mates < tries / 2);
}

BOOST_AUTO_TEST_CASE(a_beginner_takes_a_move_back_only_for_a_reason) {
    const Game idle = game_after("r3k3/p7/8/8/8/8/P7/R3K3 w", {"Rb1", "Kd8"});
    const Game chased = game_after("r3k3/p7/8/8/8/8/P7/R3K3 w", {"Rb1", "Rb8"});
    const auto times_considered = [](const Game& game) {
        int times = 0;
        for (std::uint64_t seed = 0; seed < tries; ++seed)
            times += int{Skill::at_elo(Skill::lowest_elo, seed).considers(game, move(game.position(), "Ra1"))};
        return times;
    };
    BOOST_TEST(times_considered(idle) < tries / 10);
    BOOST_TEST(times_considered(chased) > tries / 6);
}

BOOST_AUTO_TEST_CASE(the_lowest_rating_loses_to_a_higher_but_beats_chance) {
    Rng rng{1};
    int lost = 0;
    int won = 0;
    for (int game = 0; game < 10; ++game) {
        lost += int{lead_of_white(Skill::lowest_elo, 1200, rng) < 0};
        won += int{lead_of_white(std::nullopt, Skill::lowest_elo, rng) < 0};
    }
    BOOST_TEST(lost >= 9);
    BOOST_TEST(won >= 9);
}

BOOST_AUTO_TEST_CASE(a_higher_rating_never_has_fewer_nodes) {
    const auto nodes_at = [](int elo) { return *Skill::at_elo(elo, 1).restrict({}).nodes; };
    for (int elo = Skill::lowest_elo; elo < Skill::highest_elo; ++elo)
        BOOST_TEST_REQUIRE(nodes_at(elo) <= nodes_at(elo + 1));
    BOOST_TEST(nodes_at(Skill::lowest_elo) < nodes_at(Skill::highest_elo));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
