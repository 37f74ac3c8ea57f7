#pragma once

#include <vector>

#include "engine/reach/refute/confinement.hpp"
#include "engine/reach/retract/retraction.hpp"

namespace korol {

/// A retraction, and where the man that it brings back has to go.
struct RouteStep {
    Retraction retraction;
    Square victim_goal{};

    [[nodiscard]] Square now() const { return retraction.move.to(); }
    [[nodiscard]] Square before() const { return retraction.move.from(); }
};

/// The prover's board, on its way back to the start.
struct BackwardState {
    Board board;
    /// The side whose move is taken back next.
    Color mover{};
    /// For each piece: its home, or the square that it promoted on.
    BySquare<Square> goals{};
    /// The men that castling rights hold in place.
    SquareSet unmoved;
    /// The homes of the pieces that are still to be brought back by other pieces.
    SquareSet vacant_homes;
    /// Every square that a move taken back so far has touched. A castling right is lost by touching.
    SquareSet touched;

    void play(const RouteStep& step) {
        assert(board.men(mover).contains(step.now()) && !unmoved.contains(step.now()));
        assert(!(between(step.now(), step.before()) | step.before()).meets(board.occupied()));
        retract(board, mover, step.retraction);
        goals[step.before()] = goals[step.now()];
        if (step.retraction.victim) {
            goals[step.now()] = step.victim_goal;
            // A promotion square may be a vacant home of the other side. A pawn has no goal.
            if (step.retraction.victim != Role::pawn && relative_rank(mover, step.victim_goal) == 7)
                vacant_homes -= step.victim_goal;
        }
        touched |= step.now() | step.before();
        mover = opposite(mover);
    }

    [[nodiscard]] SquareSet pieces() const { return board.occupied() - board.men(Role::pawn); }
    /// Requires a piece on the square.
    [[nodiscard]] bool is_promoted(Square square) const {
        return relative_rank(board.color_on(square), goals[square]) == 7;
    }
    /// The original knights are never shut out, so they make the waiting moves and go home last.
    [[nodiscard]] bool is_original_knight(Square square) const {
        return board.role_on(square) == Role::knight && !is_promoted(square);
    }
    [[nodiscard]] SquareSet lasting_walls() const { return home_pawns(board) | unmoved; }
};

/// The moves taken back so far, the game's last move first.
using BackwardGame = std::vector<Move>;

}  // namespace korol
