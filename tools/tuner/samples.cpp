#include "tools/tuner/samples.hpp"

#include "engine/base/parallel.hpp"
#include "engine/chess/movegen.hpp"
#include "engine/eval/evaluate.hpp"
#include "engine/search/searcher.hpp"

namespace korol::tuner {
namespace {

constexpr Score hopeless = 1100;

/// The ledger that counts how often each weight is used.
struct Trace {
    std::array<int, std::tuple_size_v<Weights>> times{};

    void add(Color side, Term term, int item, int count = 1) {
        times[weight_index(term, item)] += side == Color::white ? count : -count;
    }
};

Sample sample_of(const Position& position, const Weights& weights, Score score) {
    Trace trace;
    eval::evaluate_pieces_and_attacks(position, eval::evaluate_structure(position.board(), trace), trace);

    Sample sample{};
    Tapered value;
    for (std::size_t weight = 0; weight < weights.size(); ++weight) {
        const int times = trace.times[weight];
        if (times != 0) sample.uses.push_back({static_cast<std::int16_t>(weight), static_cast<std::int16_t>(times)});
        value += weights[weight] * times;
    }
    sample.uses.shrink_to_fit();
    const auto scale = static_cast<float>(eval::scale_factor(position.board(), eval::stronger_side(value)));
    sample.middle_share = static_cast<float>(eval::phase_of(position.board())) / eval::full_phase;
    sample.end_share = (1 - sample.middle_share) * scale / eval::full_scale;
    sample.search_score = score;
    return sample;
}

Game random_opening(Rng& rng) {
    Game game{Position::start()};
    for (int plies = rng.between(6, 11); plies > 0 && has_legal_move(game.position()); --plies) {
        game.play(rng.pick(legal_moves(game.position())));
    }
    return game;
}

std::vector<Sample> play_game(const Weights& weights, std::uint64_t nodes, Rng rng) {
    Searcher searcher{1, weights};
    Limits limits;
    limits.nodes = nodes;
    Game game = random_opening(rng);
    std::vector<Sample> samples;
    float result = 0.5;

    for (int ply = 0, level_plies = 0; !game.is_drawn_by_rule() && !is_insufficient_material(game.position().board());
         ++ply) {
        const Position& position = game.position();
        const SearchResult found = searcher.search(game, limits);
        if (found.lines.empty() && !position.in_check()) break;

        const Score own = found.lines.empty() ? mated_at(0) : found.lines.front().score;
        const Score score = position.turn() == Color::white ? own : -own;
        if (std::abs(score) >= hopeless) {
            result = score > 0 ? 1 : 0;
            break;
        }
        level_plies = std::abs(score) < 15 ? level_plies + 1 : 0;
        if (ply > 70 && level_plies >= 12) break;

        const Move move = found.lines.front().moves.front();
        const bool bare_king =
            position.board().men(Color::white).single() || position.board().men(Color::black).single();
        if (!position.in_check() && !is_noisy(position, move) && !bare_king && position.clock() < 24) {
            samples.push_back(sample_of(position, weights, score));
        }
        game.play(move);
    }
    for (Sample& sample : samples) sample.result = result;
    return samples;
}

}  // namespace

std::vector<Sample> play_games(const Weights& weights, const SelfPlay& plan, int threads) {
    std::vector<std::vector<Sample>> games(plan.games);
    for_each_index(games.size(), threads, [&](std::size_t game) {
        games[game] = play_game(weights, plan.nodes_per_move, Rng{plan.seed, game});
    });
    std::vector<Sample> samples;
    for (auto& game : games) std::ranges::move(game, std::back_inserter(samples));
    return samples;
}

}  // namespace korol::tuner
