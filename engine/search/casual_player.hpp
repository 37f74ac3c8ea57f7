#pragma once

#include "engine/base/rng.hpp"
#include "engine/chess/game.hpp"
#include "engine/cpu/tier.hpp"

namespace korol {

struct CasualStyle {
    /// How often in a hundred it notices any one quiet move, or any one capture, promotion or check.
    int sees_quiet, sees_forcing;
    /// How often in a hundred turns it asks what can be taken in reply.
    int caution;
    /// It misjudges a move by up to so much.
    Score noise;
};

/// Its games look like those of a club's blitz evening.
inline constexpr CasualStyle club_player{.sees_quiet = 45, .sees_forcing = 98, .caution = 96, .noise = 20};
/// It leaves pieces hanging, and often spares those of its opponent.
inline constexpr CasualStyle beginner{.sees_quiet = 20, .sees_forcing = 45, .caution = 30, .noise = 90};

/// Picks a move in microseconds, by a search of one ply and its captures.
class CasualPlayer {
public:
    explicit CasualPlayer(CasualStyle style) : style_(style) {}

    /// Requires a legal move. It depends on nothing but its arguments.
    Move choose(const Game& game, Rng& rng);

private:
    Score value_of(const Game& game, Move move, const Position& next, bool is_cautious, Score to_beat);
    Score quiescence(const Position& position, Score alpha, Score beta, int plies_left);

    CasualStyle style_;
    const Kernels& kernels_ = kernels(best_tier());
    Evaluator evaluator_;
};

}  // namespace korol
