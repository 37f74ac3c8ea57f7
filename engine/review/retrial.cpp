#include "engine/review/retrial.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"

namespace korol::review {

std::vector<Attempt> judge_attempts(const Mistake& mistake, endings::Prober& prober) {
    constexpr std::uint64_t a_glance = 6000;
    constexpr std::uint64_t a_look = 50'000;
    /// A move that seems to lose no more than this may be good after all.
    constexpr double doubtful_loss = 0.2;

    Searcher searcher{4};
    Assessor assessor{own_engine(searcher), prober};
    const Game game{mistake.position};
    const auto estimate = [&](Move move, std::uint64_t nodes) {
        return assessor.assess(after(game, move), nodes).before(move);
    };
    Estimate best = estimate(mistake.best(), 2 * a_look);
    best.is_exact &= prober.probe(mistake.position).has_value();
    const double most_loss = std::max(chances_lost(best.score, estimate(mistake.played, a_look).score) / 2, 0.04);

    std::vector<Attempt> attempts;
    for (const Move move : legal_moves(mistake.position)) {
        if (move == mistake.best() || move == mistake.played) {
            attempts.push_back(
                {move, move == mistake.best(), move == mistake.played ? std::optional{mistake} : std::nullopt});
            continue;
        }
        Estimate tried = estimate(move, a_glance);
        if (chances_lost(best.score, tried.score) < doubtful_loss) tried = estimate(move, a_look);
        std::optional<Mistake> fault = find_mistake(game, best, tried, assessor);
        attempts.push_back({move, !fault && chances_lost(best.score, tried.score) <= most_loss, std::move(fault)});
    }
    return attempts;
}

std::optional<Move> cure_for_blunder(const Position& position, Move move, endings::Prober& prober) {
    Searcher searcher{1};
    Assessor assessor{own_engine(searcher), prober};
    const Game game{position};
    Estimate best;
    for (const std::uint64_t nodes : {4000, 600'000}) {
        const Score played = assessor.assess(after(game, move), nodes).before(move).score;
        best = assessor.assess(game, nodes);
        if (best.line.empty() || best.line.front() == move || grade_of(best.score, played) != Grade::blunder)
            return std::nullopt;
    }
    return best.line.front();
}

}  // namespace korol::review
