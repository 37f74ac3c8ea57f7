#pragma once

#include "engine/chess/position.hpp"
#include "engine/eval/evaluator.hpp"

// Static exchange evaluation (SEE).

namespace korol {

inline constexpr ByRole<Score> see_value{100, 320, 330, 500, 950, 0};

/// The material that a move takes or adds at once.
inline Score material_gain(const Position& position, Move move) {
    Score gain = position.is_capture(move) ? see_value[position.board().role_on(move.victim_square())] : 0;
    if (move.is_promotion()) gain += see_value[move.promoted()] - see_value[Role::pawn];
    return gain;
}

/// Whether the captures that follow on the move's square leave its side at least `threshold` ahead.
inline bool see_at_least(const Position& position, Move move, Score threshold) {
    if (move.is_castling()) return threshold <= 0;
    const Board& board = position.board();
    const Square target = move.to();

    Score balance = material_gain(position, move) - threshold;
    if (balance < 0) return false;
    balance -= see_value[move.is_promotion() ? move.promoted() : board.role_on(move.from())];
    if (balance >= 0) return true;

    SquareSet occupied = board.occupied() - move.from() - move.victim_square();
    SquareSet attackers = board.attackers(target, occupied) & occupied;
    Color side = opposite(position.turn());

    // `side` is behind unless it takes. The side that cannot, or for which taking is not enough, loses the exchange.
    while (attackers.meets(board.men(side))) {
        const SquareSet own = attackers & board.men(side);
        Role cheapest = Role::pawn;
        while (!own.meets(board.men(cheapest))) cheapest = roles[index(cheapest) + 1];
        if (cheapest == Role::king && attackers != own) break;

        occupied -= (own & board.men(cheapest)).first();
        attackers |= (bishop_attacks(target, occupied) & board.diagonal_sliders()) |
                     (rook_attacks(target, occupied) & board.straight_sliders());
        attackers &= occupied;
        side = opposite(side);
        balance = -balance - 1 - see_value[cheapest];
        if (balance >= 0) break;
    }
    return side != position.turn();
}

}  // namespace korol
