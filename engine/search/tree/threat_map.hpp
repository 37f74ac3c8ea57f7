#pragma once

#include "engine/search/tree/kernel_prelude.hpp"

namespace korol {
namespace {

/// What the side that waits attacks. Its sliders see through the other king, as they would after its move.
struct ThreatMap {
    SquareSet by_pawn, up_to_minor, up_to_rook, all;

    [[gnu::flatten]] static ThreatMap of(const Position& position) {
        const Board& board = position.board();
        const Color enemy = opposite(position.turn());
        const SquareSet blockers = board.occupied() - position.king(position.turn());
        ThreatMap threats;
        SquareSet attacked = threats.by_pawn = pawn_attacks(enemy, board.men(enemy, Role::pawn));
        for (const Square from : board.men(enemy, Role::knight)) attacked |= knight_attacks(from);
        for (const Square from : board.men(enemy, Role::bishop)) attacked |= bishop_attacks(from, blockers);
        threats.up_to_minor = attacked;
        for (const Square from : board.men(enemy, Role::rook)) attacked |= rook_attacks(from, blockers);
        threats.up_to_rook = attacked;
        for (const Square from : board.men(enemy, Role::queen))
            attacked |= attacks({enemy, Role::queen}, from, blockers);
        threats.all = attacked | king_attacks(position.king(enemy));
        return threats;
    }

    /// Where a man who is worth less would attack this one.
    [[nodiscard]] SquareSet to(Role role) const {
        return ByRole<SquareSet>{SquareSet{}, by_pawn, by_pawn, up_to_minor, up_to_rook, SquareSet{}}[role];
    }

    /// Whether the man can certainly not be taken after this move. One that is attacked may be hiding its target.
    [[nodiscard]] bool spares(Move move) const { return !all.meets(move.from() | move.to()); }
};

/// This tier's one copy of `see_at_least`.
[[gnu::flatten, gnu::noinline]] bool exchange_at_least(const Position& position, Move move, Score threshold) {
    return see_at_least(position, move, threshold);
}

}  // namespace
}  // namespace korol
