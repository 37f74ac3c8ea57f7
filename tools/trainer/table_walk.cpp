#include "tools/trainer/table_walk.hpp"

#include "engine/chess/movegen.hpp"
#include "tools/trainer/openings.hpp"

namespace korol::trainer {
namespace {

constexpr int longest_walk = 20;
/// By so much, a move may seem better or worse than it is evaluated.
constexpr Score whim = 100;
/// The chance of a walk from a start that is evaluated rightly. An error adds to it.
constexpr float least_chance = 0.04F;

class Walker {
public:
    Walker(endings::Prober& prober, Evaluator& evaluator, Rng rng)
        : prober_(prober), evaluator_(evaluator), rng_(rng) {}

    void try_start(const Material& ending) {
        std::optional position = random_placement(ending, rng_);
        if (!is_calm(*position)) return;
        const Outcome outcome = outcome_of(*position);
        const float error = expected_points(static_cast<float>(evaluate(*position))) - points_of(outcome);
        if (static_cast<float>(rng_.below(1000)) >= 1000 * (least_chance + std::abs(error))) return;
        for (int ply = 0; ply < longest_walk && position && material_of(position->board()) == ending; ++ply)
            position = step(*position);
    }

    std::vector<Sample> samples;

private:
    static float points_of(Outcome outcome) { return static_cast<float>(outcome.result) / 2; }

    Score evaluate(const Position& position) { return kernel_.evaluate(position, evaluator_); }

    Outcome outcome_of(const Position& position) {
        const auto outcome = prober_.probe(position);
        if (!outcome) throw std::runtime_error{"the cache lacks a table: fill it with korol-tool solve all"};
        return *outcome;
    }

    void record(const Position& position) {
        if (!is_calm(position)) return;
        const Outcome outcome = outcome_of(position);
        Sample& sample = samples.emplace_back(Sample::of(position, score_of(outcome, 0)));
        sample.half_points = static_cast<std::int16_t>(outcome.result);
        sample.outlook = points_of(outcome);
    }

    /// Records the position and two that a search would look at next, and makes the likeliest move that keeps the
    /// result.
    std::optional<Position> step(const Position& position) {
        const MoveList moves = legal_moves(position);
        if (moves.empty()) return std::nullopt;
        record(position);
        record(position.after(rng_.pick(moves)));

        std::vector<std::pair<Score, Move>> liked;
        for (const Move move : moves) liked.emplace_back(evaluate(position.after(move)) + rng_.below(whim), move);
        std::ranges::stable_sort(liked, {}, &std::pair<Score, Move>::first);
        const Outcome::Result result = outcome_of(position).result;
        const auto right = std::ranges::find_if(liked, [&](const auto& each) {
            return outcome_of(position.after(each.second)).for_last_mover().result == result;
        });
        if (right != liked.begin()) record(position.after(liked.front().second));
        return position.after(right->second);
    }

    endings::Prober& prober_;
    const EvaluationKernel& kernel_ = eval_kernel(best_tier());
    Evaluator& evaluator_;
    Rng rng_;
};

}  // namespace

int importance_of(const Material& ending) {
    int lead = 0;
    for (const Role role : roles) lead += points[role] * (ending[Color::white][role] - ending[Color::black][role]);
    const bool has_pawns = ending[Color::white][Role::pawn] + ending[Color::black][Role::pawn] > 0;
    const bool is_fair = std::abs(lead) <= 3;
    const auto has_major_piece = [&](Color side) { return ending[side][Role::rook] + ending[side][Role::queen] > 0; };
    if (std::ranges::all_of(colors, has_major_piece)) return has_pawns && is_fair ? 72 : 8;
    return (has_pawns ? 3 : 1) * (is_fair ? 3 : 1);
}

std::vector<Sample> walk_tables(const Material& ending, int starts, endings::Prober& prober, Evaluator& evaluator,
                                Rng rng) {
    Walker walker{prober, evaluator, rng};
    for (int start = 0; start < starts; ++start) walker.try_start(ending);
    return std::move(walker.samples);
}

}  // namespace korol::trainer
