#pragma once

#include "engine/endings/best_play.hpp"
#include "engine/endings/pawn_ideas.hpp"

namespace korol::endings {

/// What there is to say about a position's outcome.
struct Commentary {
    std::optional<Outcome> outcome;
    /// The moves that keep the result, the best first.
    std::vector<Move> keeping;
    std::vector<Move> line;
    bool ends_in_stalemate = false;
    bool is_zugzwang = false;
    /// The fifty-move rule would draw the game before the mate: in the best line, or whatever the winner plays.
    bool is_too_late = false, is_drawn_by_clock = false;
    /// That would be so even if a capture or a pawn move had just been made.
    bool is_always_too_late = false;
    /// Where the best line is too late, the move that wins all the same, or that holds out for the draw.
    Move clock_move = Move::none();
    std::optional<PawnIdea> idea;
    /// Of the first move of the line.
    std::optional<PawnIdea> next_idea;
};

struct MoveCommentary {
    Move move;
    /// For the mover.
    std::optional<Outcome> outcome;
    /// It throws a win or a draw away.
    bool is_mistake = false;
    bool stalemates = false;
    /// The reply that punishes a mistake.
    Move refutation = Move::none();
    /// After the refutation if there is one, and else of the move.
    std::optional<PawnIdea> idea;
};

Commentary comment_on(const Position& position, Prober& prober);
/// The best first.
std::vector<MoveCommentary> comment_on(const Position& position, const MoveList& moves, Prober& prober);

}  // namespace korol::endings
