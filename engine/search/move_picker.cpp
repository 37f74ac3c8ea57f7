#include "engine/search/move_picker.hpp"

#include "engine/chess/movegen.hpp"
#include "engine/search/parameters.hpp"
#include "engine/search/see.hpp"

namespace korol {
namespace {

/// For each role, the squares that `enemy` attacks with a man who is worth less.
ByRole<SquareSet> attacked_by_lesser(const Board& board, Color enemy) {
    SquareSet by_minor, by_rook;
    const SquareSet by_pawn = pawn_attacks(enemy, board.men(enemy, Role::pawn));
    for (const Square from : board.men(enemy, Role::knight)) by_minor |= knight_attacks(from);
    for (const Square from : board.men(enemy, Role::bishop)) by_minor |= bishop_attacks(from, board.occupied());
    for (const Square from : board.men(enemy, Role::rook)) by_rook |= rook_attacks(from, board.occupied());
    return {SquareSet{}, by_pawn, by_pawn, by_pawn | by_minor, by_pawn | by_minor | by_rook, SquareSet{}};
}

}  // namespace

Move MovePicker::next() {
    switch (stage_) {
        case Stage::hash_move:
            stage_ = Stage::list_noisy;
            if (hints_.hash_move && is_legal(position_, hints_.hash_move)) return hints_.hash_move;
            [[fallthrough]];
        case Stage::list_noisy:
            list_noisy();
            stage_ = Stage::winning_noisy;
            [[fallthrough]];
        case Stage::winning_noisy:
            while (!candidates_.empty()) {
                const auto [move, score] = take_best();
                if (see_at_least(position_, move, -score / parameters::good_capture_see_divisor)) return move;
                losing_.push_back(move);
            }
            [[fallthrough]];
        case Stage::killer:
            stage_ = Stage::list_quiets;
            if (quiets_wanted_ && hints_.killer && hints_.killer != hints_.hash_move &&
                !is_noisy(position_, hints_.killer) && is_legal(position_, hints_.killer)) {
                return hints_.killer;
            }
            [[fallthrough]];
        case Stage::list_quiets:
            if (quiets_wanted_) list_quiets();
            stage_ = Stage::quiets;
            [[fallthrough]];
        case Stage::quiets:
            if (quiets_wanted_ && !candidates_.empty()) return take_best().move;
            stage_ = Stage::losing_noisy;
            [[fallthrough]];
        case Stage::losing_noisy: break;
    }
    return next_losing_ < losing_.size() ? losing_[next_losing_++] : Move::none();
}

void MovePicker::list_noisy() {
    for (const Move move : noisy_moves(position_)) {
        if (move == hints_.hash_move) continue;
        if (move.is_promotion() && move.promoted() != Role::queen) {
            losing_.push_back(move);
        } else {
            const int history = history_.noisy(position_, move).value() / parameters::capture_history_divisor;
            candidates_.push_back({move, parameters::victim_weight * material_gain(position_, move) + history});
        }
    }
}

void MovePicker::list_quiets() {
    using namespace parameters;
    const Board& board = position_.board();
    const ByRole<SquareSet> checking = check_squares(board, opposite(position_.turn()));
    const ByRole<SquareSet> unsafe = attacked_by_lesser(board, opposite(position_.turn()));

    for (const Move move : quiet_moves(position_)) {
        if (move == hints_.hash_move || move == hints_.killer) continue;
        const Role role = board.role_on(move.from());
        int score = history_.quiet_score(position_, move, hints_.context, hints_.threats);
        score += escape_bonus * (int{unsafe[role].contains(move.from())} - int{unsafe[role].contains(move.to())});
        if (checking[role].contains(move.to()) && see_at_least(position_, move, 0)) score += safe_check_bonus;
        candidates_.push_back({move, score});
    }
}

MovePicker::Candidate MovePicker::take_best() {
    std::size_t best = 0;
    int best_score = candidates_[0].score;
    for (std::size_t i = 1; i < candidates_.size(); ++i) {
        best = candidates_[i].score > best_score ? i : best;
        best_score = std::max(best_score, candidates_[i].score);
    }
    const Candidate candidate = candidates_[best];
    candidates_.swap_remove(best);
    return candidate;
}

}  // namespace korol
