#pragma once

#include <span>
#include <vector>

#include "engine/chess/game.hpp"
#include "engine/endings/prober.hpp"
#include "engine/endings/tablebase.hpp"

namespace korol::endings {

struct MoveOutcome {
    Move move;
    /// For the mover.
    std::optional<Outcome> outcome;
};

/// The best first, and the unknown last.
std::vector<MoveOutcome> judge_moves(const Position& position, const MoveList& moves, Prober& prober);

/// The legal moves that keep the result, the best first. None unless the position and all its moves are known.
std::vector<Move> keeping_moves(const Position& position, Prober& prober);

/// The most natural of the best moves. `Move::none()` unless all moves are known.
Move best_move(const Position& position, Prober& prober);

/// The quickest mate against the longest defence, or a few moves that hold a draw. Empty if no distance is known.
std::vector<Move> best_line(Position position, Prober& prober);

/// Whether the side to move would get a better result if it could pass.
bool is_zugzwang(Position position, Prober& prober);

/// A move in a solved ending as Syzygy tables would judge it, which heed the fifty-move rule. Where the mate comes in
/// time without a capture or a pawn move, the distance may be the mate's.
std::optional<tablebase::MoveVerdict> judge_by_clock(const Position& position, Move move, Prober& prober);

/// Whether the fifty-move rule or a third repetition would end the game before the line's last move.
bool is_cut_short(Game game, std::span<const Move> line);

}  // namespace korol::endings
