#pragma once

#include "engine/endings/commentary.hpp"

// An ending that a pupil plays out against the tables. Every function requires that the prober covers it.

namespace korol::puzzles {

enum class Goal : std::uint8_t { mate, promotion, draw };

/// A draw that has lasted so many moves counts as held.
inline constexpr int moves_to_hold = 20;

/// Whether the side to move can reach the goal, and has still to do so.
bool is_playable(const Position& position, Goal goal, endings::Prober& prober);

/// One of the pupil's moves.
struct Step {
    /// How it throws the result away: by the tables, or only by a rule that they do not know.
    enum class Slip : std::uint8_t { by_force, fifty_moves, repetition };

    endings::MoveCommentary commentary;
    std::optional<Slip> slip{};
};

/// Every legal move. The first is the one to recommend, and is no slip.
std::vector<Step> judge_steps(const Game& game, endings::Prober& prober);

/// The longest defence, or in a draw the move that sets the hardest problem. Requires a legal move.
Move resistance(const Game& game, endings::Prober& prober);

enum class Finish : std::uint8_t { mate, promotion, drawn_by_rule, level, held };

/// For a game that the pupil has begun, and has played without a slip.
std::optional<Finish> finish_of(const Game& game, Goal goal);

/// The game played on to its finish, from the pupil's turn.
Game played_perfectly(Game game, Goal goal, endings::Prober& prober);

}  // namespace korol::puzzles
