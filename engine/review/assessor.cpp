#include "engine/review/assessor.hpp"

#include "engine/chess/movegen.hpp"
#include "engine/endings/commentary.hpp"

namespace korol::review {

Game after(Game game, Move move) {
    game.play(move);
    return game;
}

Estimate Estimate::before(Move move) const {
    Estimate earlier{-score, line, is_exact};
    if (is_mate(score)) earlier.score += score > 0 ? 1 : -1;
    earlier.line.insert(earlier.line.begin(), move);
    return earlier;
}

Engine own_engine(Searcher& searcher, Checkpoint go_on) {
    return [&searcher, go_on = std::move(go_on)](const Game& game, std::uint64_t nodes) -> std::optional<Estimate> {
        if (!go_on()) return std::nullopt;
        Line best = std::move(searcher.search(game, {.nodes = nodes}).lines.front());
        return Estimate{on_lichess_scale(best.score), std::move(best.moves)};
    };
}

Estimate Assessor::assess(const Game& game, std::uint64_t nodes) {
    const Position& position = game.position();
    if (!has_legal_move(position)) return {position.in_check() ? mated_at(0) : draw_score, {}, true};
    // A draw that nobody claimed has not ended the game.
    if (game.is_at_end() && game.termination()) return {draw_score, {}, true};
    if (has_failed()) return {};
    const std::optional<Estimate> known = look_up(game);
    if (known && !known->line.empty()) return *known;

    std::optional<Estimate> searched = search(game, nodes);
    if (!searched) return {};
    if (known) return {known->score, std::move(searched->line), true};
    return *searched;
}

std::optional<Estimate> Assessor::search(const Game& game, std::uint64_t nodes) {
    std::optional<Estimate> found = has_failed_ ? std::nullopt : engine_(game, nodes);
    has_failed_ = !found;
    return found;
}

std::optional<Estimate> Assessor::look_up(const Game& game) {
    const Position& position = game.position();
    if (!prober_.probe(position)) return std::nullopt;
    const endings::Commentary known = comment_on(position, prober_);
    const Outcome outcome = *known.outcome;
    // The tables know nothing of the fifty moves, or of a repetition.
    if (!outcome.is_draw() && (known.is_too_late || endings::is_cut_short(game, known.line))) {
        if (!known.is_too_late) return std::nullopt;
        const Score won = outcome.is_win() ? tablebase_win : -tablebase_win;
        return Estimate{known.is_drawn_by_clock ? draw_score : won,
                        known.clock_move ? std::vector{known.clock_move} : std::vector<Move>{}, true};
    }
    if (outcome.is_draw() || outcome.moves) return Estimate{score_of(outcome, 0), known.line, true};
    return Estimate{outcome.is_win() ? tablebase_win : -tablebase_win, {}, true};
}

void Assessor::complete_line(const Game& game, Estimate& estimate) {
    review::complete_line(game, estimate, std::bind_front(&Assessor::search, this));
}

void complete_line(Game game, Estimate& estimate, const Engine& search) {
    constexpr std::uint64_t nodes = 20'000;
    constexpr int enough_plies = 10;
    const bool mates = is_mate(estimate.score);
    for (const Move move : estimate.line) game.play(move);
    while (std::ssize(estimate.line) < (mates ? plies_to_mate(estimate.score) : enough_plies)) {
        if (game.termination()) return;
        const std::optional<Estimate> rest = search(game, nodes);
        if (!rest || rest->line.empty() || (mates && !is_mate(rest->score))) return;
        for (const Move move : rest->line) game.play(estimate.line.emplace_back(move));
    }
}

}  // namespace korol::review
