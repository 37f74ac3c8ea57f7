#pragma once

#include "engine/eval/attack_terms.hpp"
#include "engine/eval/endings.hpp"
#include "engine/eval/evaluator.hpp"

namespace korol {
namespace eval {

/// The ledger that adds up weights, from White's side.
struct Sum {
    const Weights& weights;
    Tapered value;

    void add(Color side, Term term, int item, int times = 1) {
        value += weights[weight_index(term, item)] * (side == Color::white ? times : -times);
    }
};

/// Everything that `evaluate_structure` leaves.
template <class Ledger>
void evaluate_pieces_and_attacks(const Position& position, SquareSet passers, Ledger& ledger) {
    const Board& board = position.board();
    const SquareSet pinned = position.safety().pinned | king_safety(board, opposite(position.turn())).pinned;
    const AttackMap white = evaluate_pieces<Color::white>(board, pinned, ledger);
    const AttackMap black = evaluate_pieces<Color::black>(board, pinned, ledger);
    evaluate_king_attack<Color::white>(board, white, black, ledger);
    evaluate_king_attack<Color::black>(board, black, white, ledger);
    evaluate_threats<Color::white>(position, white, black, ledger);
    evaluate_threats<Color::black>(position, black, white, ledger);
    evaluate_passers<Color::white>(position, passers, white, black, ledger);
    evaluate_passers<Color::black>(position, passers, black, white, ledger);
    ledger.add(position.turn(), Term::tempo, 0);
}

inline Color stronger_side(Tapered value) { return value.end >= 0 ? Color::white : Color::black; }

}  // namespace eval

/// The static evaluation, for the side to move. The search reaches it through `Kernels::evaluate`.
inline Score evaluate(const Position& position, Evaluator& evaluator) {
    using namespace eval;
    const Board& board = position.board();
    const Key key = position.pawn_key() ^ piece_key({Color::white, Role::king}, board.king(Color::white)) ^
                    piece_key({Color::black, Role::king}, board.king(Color::black));
    Evaluator::Structure& structure = evaluator.cache[key % Evaluator::cache_size];
    if (structure.key != key) {
        Sum sum{evaluator.weights, {}};
        const SquareSet passers = evaluate_structure(board, sum);
        structure = {key, sum.value, passers};
    }

    Sum sum{evaluator.weights, structure.value};
    evaluate_pieces_and_attacks(position, structure.passers, sum);

    const Color strong = stronger_side(sum.value);
    const int drive = mop_up(board, strong) * (strong == Color::white ? 1 : -1);
    const int end = (sum.value.end + drive) * scale_factor(board, strong) / full_scale;
    const int phase = phase_of(board);
    const Score score = (sum.value.middle * phase + end * (full_phase - phase)) / full_phase;
    return std::clamp(position.turn() == Color::white ? score : -score, -max_evaluation, max_evaluation);
}

}  // namespace korol
