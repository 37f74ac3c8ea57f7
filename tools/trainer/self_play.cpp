#include "tools/trainer/self_play.hpp"

#include <ranges>

#include "engine/chess/movegen.hpp"

namespace korol::trainer {
namespace {

/// How much of a position's outlook it takes from the next one's.
constexpr float lambda = 0.9F;

struct Turn {
    Sample sample;
    /// Its score rests on no capture or check, and little on the fifty-move rule. The network sees none of those.
    bool is_quiet;
};

/// Ends a game that has nothing more to teach.
class Adjudicator {
public:
    explicit Adjudicator(bool resigns) : resigns_(resigns) {}

    /// The half points of the side to move.
    std::optional<int> verdict(const Position& position, Score score) {
        lopsided_plies_ = std::abs(score) >= 900 ? lopsided_plies_ + 1 : 0;
        level_plies_ = std::abs(score) <= 12 ? level_plies_ + 1 : 0;
        if (resigns_ && lopsided_plies_ >= 4) return score > 0 ? 2 : 0;
        if (level_plies_ >= 10 && position.board().occupied().size() <= 12) return 1;
        return std::nullopt;
    }

private:
    bool resigns_;
    int lopsided_plies_ = 0, level_plies_ = 0;
};

/// `half_points` are those of the side that would have moved after the last turn.
std::vector<Sample> label(std::span<const Turn> turns, int half_points) {
    std::vector<Sample> samples;
    float outlook = static_cast<float>(half_points) / 2;
    for (auto [sample, is_quiet] : std::views::reverse(turns)) {
        half_points = 2 - half_points;
        outlook = std::lerp(expected_points(sample.score), 1 - outlook, lambda);
        sample.half_points = static_cast<std::int16_t>(half_points);
        sample.outlook = outlook;
        if (is_quiet) samples.push_back(sample);
    }
    return samples;
}

}  // namespace

std::vector<Sample> play_game(const Position& start, Searcher& searcher, std::uint64_t nodes_per_move,
                              endings::Tables& for_search, endings::Prober& referee, Rng& rng) {
    searcher.clear();
    Game game{start};
    // Some games go on to the mate, or the network would not know how to finish one.
    Adjudicator adjudicator{!rng.one_in(6)};
    const Limits limits{.nodes = 20 * nodes_per_move, .soft_nodes = nodes_per_move};

    std::vector<Turn> turns;
    while (!game.termination()) {
        const Position& position = game.position();
        if (referee.covers(position)) return label(turns, static_cast<int>(referee.probe(position)->result));
        const Line best = searcher.search(game, limits, {.endings = &for_search}).lines.front();
        if (const auto half_points = adjudicator.verdict(position, best.score)) return label(turns, *half_points);

        const Move move = best.moves.front();
        const bool is_quiet = !position.in_check() && !is_noisy(position, move) && position.clock() < 40;
        turns.push_back({Sample::of(position, best.score), is_quiet});
        game.play(move);
    }
    return label(turns, game.termination() == Termination::checkmate ? 0 : 1);
}

}  // namespace korol::trainer
