#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <memory>

#include "engine/chess/movegen.hpp"
#include "engine/search/score.hpp"
#include "tests/support/kernels.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

/// From scratch, one unit at a time, in numbers that cannot overflow.
Score slow_evaluation(const Position& position, const nnue::Network& network) {
    using namespace nnue;
    const Board& board = position.board();
    const int bucket = output_bucket(board.occupied().size());
    std::int64_t output = std::int64_t{network.output_bias[bucket]} * hidden_one;
    for (const Color side : colors) {
        const Perspective view{side, board.king(side)};
        for (int unit = 0; unit < units; ++unit) {
            std::int64_t sum = network.hidden_bias[unit];
            for (const Square square : board.occupied())
                sum += network.hidden[view.input(board.piece_on(square), square)][unit];
            sum = std::clamp<std::int64_t>(sum, 0, hidden_one);
            output += sum * sum * network.output[bucket][side == position.turn() ? 0 : 1][unit];
        }
    }
    const std::int64_t score = output * output_scale / hidden_one / hidden_one / output_one;
    return static_cast<Score>(std::clamp<std::int64_t>(score, -max_evaluation, max_evaluation));
}

Score evaluation(const Position& position) {
    Evaluator evaluator;
    return eval_kernel(best_tier()).evaluate(position, evaluator);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(network_suite)

BOOST_AUTO_TEST_CASE(every_tier_agrees_with_the_slow_evaluation_whatever_it_saw_before) {
    Rng rng{6};
    const auto all = runnable(eight_lane_eval, eval_kernel);
    std::vector<Evaluator> evaluators(all.size());
    Position position = Position::start();
    for (int i = 0; i < cases(400); ++i) {
        const bool jumps = rng.one_in(20) || !has_legal_move(position);
        position = jumps ? scattered_position(rng) : position.after(rng.pick(legal_moves(position)));
        const Score expected = slow_evaluation(position, nnue::trained());
        for (std::size_t tier = 0; tier < all.size(); ++tier)
            BOOST_TEST(all[tier]->evaluate(position, evaluators[tier]) == expected, to_fen(position.diagram()));
    }
}

BOOST_AUTO_TEST_CASE(the_largest_weights_overflow_nothing_on_a_full_board) {
    const Position full = playable("nnnnknnn/pppppppp/pppppppp/pppppppp/PPPPPPPP/PPPPPPPP/PPPPPPPP/NNNNKNNN w");
    for (const int sign : {1, -1}) {
        const auto network = std::make_unique<nnue::Network>();
        network->hidden_bias.fill(nnue::max_hidden_weight);
        network->hidden.fill(network->hidden_bias);
        for (auto& row : network->output.back()) row.fill(static_cast<std::int16_t>(sign * nnue::max_output_weight));
        BOOST_TEST(nnue::is_within_limits(*network));
        for (const EvaluationKernel* tier : runnable(eight_lane_eval, eval_kernel)) {
            Evaluator evaluator{*network};
            BOOST_TEST(tier->evaluate(full, evaluator) == sign * max_evaluation);
        }
        ++network->hidden.back().back();
        BOOST_TEST(!nnue::is_within_limits(*network));
    }
}

BOOST_AUTO_TEST_CASE(the_built_in_network_is_within_those_limits) {
    BOOST_TEST(nnue::is_within_limits(nnue::trained()));
    BOOST_TEST(std::filesystem::file_size(KOROL_NETWORK) == sizeof(nnue::Network));
}

BOOST_AUTO_TEST_CASE(the_evaluation_favours_neither_colour) {
    Rng rng{14};
    for (int i = 0; i < cases(300); ++i) {
        const Position position = random_game(rng, rng.below(120));
        BOOST_TEST(evaluation(position) == evaluation(with_colors_swapped(position)), to_fen(position.diagram()));
    }
}

BOOST_AUTO_TEST_CASE(it_knows_what_any_player_knows) {
    // The first of each pair is the better for White.
    const std::vector<std::pair<std::string_view, std::string_view>> table{
        {"rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"},
        {"r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", "rnbqkbnr/pppp1ppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"},
        {"rnbqkbnr/pppppppp/8/8/3PP3/5N2/PPP2PPP/RNBQKB1R w", "rnbqkbnr/pppppppp/8/8/P6P/7N/1PPPPPP1/RNBQKB1R w"},
        {"6k1/5pp1/1P6/8/8/8/6P1/6K1 w", "6k1/5pp1/8/8/8/8/1P4P1/6K1 w"},
        {"7k/8/5K2/8/8/8/8/R7 w", "8/8/8/4k3/8/8/8/RK6 w"},
        {"8/8/3k4/8/8/3K4/8/R7 w", "8/8/3k4/8/8/3K4/8/NN6 w"},
    };
    for (const auto& [better, worse] : table)
        BOOST_TEST(evaluation(playable(better)) > evaluation(playable(worse)), better);
}

BOOST_AUTO_TEST_CASE(a_hundred_centipawns_are_an_even_chance_to_win) {
    BOOST_TEST(centipawns(win_model.midpoint) == 100);
    BOOST_TEST(wdl_of(win_model.midpoint).win == 500);
    BOOST_TEST(centipawns(-tablebase_win) == -tablebase_win);
    BOOST_TEST(!is_decisive(centipawns(max_evaluation)));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
