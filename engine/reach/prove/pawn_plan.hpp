#pragma once

#include "engine/base/small_list.hpp"
#include "engine/reach/prove/pawn_fates.hpp"

// The prover's third stage: the pawns go backwards on their own, until each is on its home file and has not passed
// its opposite number. Pieces are only counted.

namespace korol {

/// A pawn goes back from `now` to `before`. If `now` is on the last rank, that undoes a promotion.
struct PawnStep {
    Color side{};
    Square now{}, before{};
    /// What reappears on `now`. This stage only tells pawns from pieces: the next picks the piece and its goal.
    std::optional<Role> victim{};
    Square victim_goal{};

    [[nodiscard]] bool is_promotion() const { return back_ranks.contains(now); }
    [[nodiscard]] bool has_piece_victim() const { return victim && victim != Role::pawn; }
    [[nodiscard]] bool reaches_home() const { return relative_rank(side, before) == 1; }
};

/// In backward order. Sixteen pawns have six steps each.
using PawnPlan = SmallList<PawnStep, 96>;

std::optional<PawnPlan> plan_pawn_moves(const Board& board, const Fates& fates, const ByColor<Census>& census,
                                        Rng& rng);

}  // namespace korol
