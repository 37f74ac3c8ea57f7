#include "engine/search/casual_player.hpp"

#include "engine/chess/movegen.hpp"
#include "engine/search/see.hpp"

namespace korol {
namespace {

constexpr Score casual_mate = 2 * max_evaluation;
constexpr int longest_exchange = 4;

// How often in a hundred it notices any one quiet move, or any one capture, promotion or check.
constexpr int sees_quiet = 45;
constexpr int sees_forcing = 98;
/// How often in a hundred turns it asks what can be taken in reply.
constexpr int caution = 96;
/// It misjudges a move by up to so much.
constexpr Score noise = 20;

}  // namespace

Move CasualPlayer::choose(const Game& game, Rng& rng) {
    const Position& position = game.position();
    MoveList moves = legal_moves(position);
    rng.shuffle(moves);
    const bool is_cautious = rng.below(100) < caution;

    Move best = Move::none();
    Score best_value = -casual_mate;
    for (const Move move : moves) {
        if (move.is_promotion() && move.promoted() != Role::queen) continue;
        const Position next = position.after(move);
        const bool stands_out =
            is_noisy(position, move) || next.in_check() || position.in_check() || move.is_castling();
        if (best && rng.below(100) >= (stands_out ? sees_forcing : sees_quiet)) continue;

        const Score error = rng.between(-noise, noise);
        const Score value = value_of(game, move, next, is_cautious, best_value - error) + error;
        if (value <= best_value) continue;
        best = move;
        best_value = value;
    }
    return best;
}

Score CasualPlayer::value_of(const Game& game, Move move, const Position& next, bool is_cautious, Score to_beat) {
    if (next.in_check() && !has_legal_move(next)) return casual_mate;
    if (std::ranges::count(game.history(), next.key()) != 0) return 0;
    if (is_cautious) return -quiescence(next, -casual_mate, -to_beat, longest_exchange);
    // Even a careless player does not count on keeping a guarded pawn that the queen has taken.
    const Score illusion = see_at_least(game.position(), move, 0) ? 0 : material_gain(game.position(), move);
    return -kernel_.evaluate(next, evaluator_) - illusion;
}

Score CasualPlayer::quiescence(const Position& position, Score alpha, Score beta, int plies_left) {
    alpha = std::max(alpha, kernel_.evaluate(position, evaluator_));
    if (alpha >= beta || plies_left == 0) return alpha;
    for (const Move move : noisy_moves(position)) {
        if (!see_at_least(position, move, 0)) continue;
        alpha = std::max(alpha, -quiescence(position.after(move), -beta, -alpha, plies_left - 1));
        if (alpha >= beta) break;
    }
    return alpha;
}

}  // namespace korol
