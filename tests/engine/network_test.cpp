#include <boost/test/unit_test.hpp>
#include <memory>

#include "engine/chess/movegen.hpp"
#include "engine/eval/fortress.hpp"
#include "engine/search/score.hpp"
#include "tests/support/kernels.hpp"
#include "tests/support/samples.hpp"

namespace korol::test {
namespace {

/// From scratch, one unit at a time, in numbers that cannot overflow.
std::int64_t slow_middlegame(const Position& position, const nnue::Network& network) {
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
    return output * output_scale / hidden_one / hidden_one / output_one;
}

std::vector<int> ending_inputs(const Position& position) {
    std::vector<int> inputs;
    nnue::ending::for_each_input(position.board(), position.turn(), [&](int input) { inputs.push_back(input); });
    return inputs;
}

std::int64_t slow_ending(const Position& position, const nnue::ending::Network& network) {
    using namespace nnue::ending;
    std::array<std::int64_t, units> first{};
    for (const int input : ending_inputs(position)) {
        for (int unit = 0; unit < units; ++unit) first[unit] += network.first_weight(input, unit);
    }
    std::int64_t output = network.output_bias;
    for (int next = 0; next < second_units; ++next) {
        std::int64_t sum = network.second_bias[next];
        for (int unit = 0; unit < units; ++unit)
            sum += std::max<std::int64_t>(first[unit], 0) * network.second[unit / 2][next][unit % 2];
        output += std::clamp<std::int64_t>(sum / weight_one, 0, second_ceiling * unit_one) * network.output[next];
    }
    return output * nnue::output_scale / unit_one / weight_one;
}

Score slow_evaluation(const Position& position, const Networks& networks = {}) {
    const bool is_ending = position.board().occupied().size() <= nnue::ending_men;
    const std::int64_t score =
        is_ending ? slow_ending(position, *networks.ending) : slow_middlegame(position, *networks.middlegame);
    const Score most = faces_fortress(position) ? fortress_score : max_evaluation;
    return static_cast<Score>(std::clamp<std::int64_t>(score, -max_evaluation, most));
}

/// Any men, even pawns on the back ranks.
Position scattered_few_men(Rng& rng) {
    while (true) {
        Diagram diagram = scattered_position(rng).diagram();
        const int men = rng.between(2, nnue::ending_men);
        while (diagram.board.occupied().size() > men) {
            const auto square = static_cast<Square>(rng.below(64));
            if (!diagram.board.men(Role::king).contains(square)) diagram.board.remove(square);
        }
        if (const auto position = Position::from(diagram)) return *position;
    }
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
        const auto jump = rng.one_in(2) ? scattered_position : scattered_few_men;
        position = jumps ? jump(rng) : position.after(rng.pick(legal_moves(position)));
        const Score expected = slow_evaluation(position);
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
            Evaluator evaluator{{.middlegame = network.get()}};
            BOOST_TEST(tier->evaluate(full, evaluator) == sign * max_evaluation);
        }
        ++network->hidden.back().back();
        BOOST_TEST(!nnue::is_within_limits(*network));
    }
}

BOOST_AUTO_TEST_CASE(nor_do_they_in_an_ending_with_the_most_inputs) {
    using namespace nnue::ending;
    const Position racing = playable("k7/4PPPP/8/8/8/8/pppp4/7K w");
    BOOST_TEST(std::ssize(ending_inputs(racing)) == most_inputs);
    const auto network = std::make_unique<Network>();
    for (auto& row : network->first) row.fill(0x7f7f);
    for (auto& fan : network->second) fan.fill({weight_one, weight_one});
    network->second_bias.fill(unit_one * weight_one);
    network->output.fill(weight_one);
    BOOST_TEST(is_within_limits(*network));
    for (const EvaluationKernel* tier : runnable(eight_lane_eval, eval_kernel)) {
        Evaluator evaluator{{.ending = network.get()}};
        BOOST_TEST(tier->evaluate(racing, evaluator) == max_evaluation);
    }
    ++network->second.back().back().back();
    BOOST_TEST(!is_within_limits(*network));
}

BOOST_AUTO_TEST_CASE(the_inputs_of_an_ending_are_in_range_and_the_same_for_either_colour) {
    Rng rng{3};
    for (int i = 0; i < cases(300); ++i) {
        const Position position = scattered_few_men(rng);
        const std::vector<int> inputs = ending_inputs(position);
        BOOST_TEST((std::ranges::min(inputs) >= 0 && std::ranges::max(inputs) < nnue::ending::inputs));
        BOOST_TEST(std::ranges::is_permutation(inputs, ending_inputs(with_colors_swapped(position))),
                   to_fen(position.diagram()));
    }
}

BOOST_AUTO_TEST_CASE(the_built_in_networks_are_within_those_limits) {
    BOOST_TEST(nnue::is_within_limits(nnue::trained()));
    BOOST_TEST(embedded::network.size() == sizeof(nnue::Network));
    BOOST_TEST(nnue::ending::is_within_limits(nnue::ending::trained()));
    BOOST_TEST(embedded::ending_network.size() == sizeof(nnue::ending::Network));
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
        // Lucena's position and Philidor's; bishops of one colour and of two; the pawn that is too far off and not.
        {"1K1k4/1P6/8/8/8/8/r7/2R5 w", "4k3/8/r7/4PK2/8/8/8/1R6 w"},
        {"8/3kb3/8/8/1PP5/3KB3/8/8 w", "8/3k1b2/8/8/1PP5/3KB3/8/8 w"},
        {"8/8/6k1/P7/8/8/8/7K w", "8/8/2k5/P7/8/8/8/7K w"},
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
