#include "engine/reach/prove/final_moves.hpp"

namespace korol {
namespace {

/// Where the missing pawns of a side come back. On c7 or g7 the knight would give check, so there it is a rank on.
SquareSet uncapture_squares(const Board& board, Color side) {
    const SquareSet pawns = board.men(side, Role::pawn);
    const SquareSet uncaptures = SquareSet::rank(side, 1) - pawns - pawns.ahead(opposite(side));
    const SquareSet checking = knight_attacks(relative(side, Square::e1));
    return (uncaptures - checking) | (uncaptures & checking).forward(side);
}

SquareSet uncapture_squares(const Board& board) {
    return uncapture_squares(board, Color::white) | uncapture_squares(board, Color::black);
}

/// Whether single steps and knight moves would end with Black to move.
bool is_out_of_step(const BackwardState& state) {
    const Board& board = state.board;
    // Each knight move changes a square's colour, and the four homes are two of each.
    int plies = (board.men(Role::knight) & dark_squares).size();
    for (const Color side : colors) {
        for (const Square pawn : board.men(side, Role::pawn) | uncapture_squares(board, side))
            plies += relative_rank(side, pawn) - 1;
    }
    return plies % 2 != int{state.mover == Color::white};
}

/// The pawns that could save a move by a double step.
SquareSet far_pawns(const Board& board) {
    return (board.men(Color::white, Role::pawn) & SquareSet::rank(2).ahead(Color::white)) |
           (board.men(Color::black, Role::pawn) & SquareSet::rank(5).ahead(Color::black));
}

/// The missing pawns that could spend a move by coming back a rank on.
SquareSet movable_uncaptures(const Board& board) {
    return (uncapture_squares(board) & (SquareSet::rank(1) | SquareSet::rank(6))) - SquareSet::file(3) -
           SquareSet::file(5);
}

class FinalMoves {
public:
    FinalMoves(BackwardState& state, Rng& rng) : state_(state), board_(state.board), rng_(rng) {
        for (const Color side : colors)
            uncaptures_[side] = uncapture_squares(board_, side) | (state.vacant_homes & SquareSet::rank(side, 0));
        spare_move_ = is_out_of_step(state);
        if (!spare_move_ || far_pawns(board_).any()) return;
        const Square square = rng.pick(movable_uncaptures(board_));
        const Color side = rank_of(square) == 1 ? Color::white : Color::black;
        uncaptures_[side] = (uncaptures_[side] - square) | (square + forward_step(side));
        spare_move_ = false;
    }

    bool run(BackwardGame& game) {
        constexpr int most_plies = 400;
        for (int ply = 0; ply < most_plies; ++ply) {
            if (state_.mover == Color::black && board_ == Diagram::start().board) return true;
            auto retraction = pawn_retreat();
            if (!retraction) retraction = knight_move();
            if (!retraction) return false;
            if (retraction->victim) uncaptures_[opposite(state_.mover)] -= retraction->move.to();
            state_.play({*retraction});
            game.push_back(retraction->move);
        }
        return false;
    }

private:
    /// Double steps come in pairs, but for the one that mends the turn.
    std::optional<Retraction> pawn_retreat() {
        const Color us = state_.mover;
        const SquareSet far = far_pawns(board_);
        for (const Square now : board_.men(us, Role::pawn) - SquareSet::rank(us, 1)) {
            const Square before = now - forward_step(us);
            if (board_.at(before)) continue;
            if (relative_rank(us, now) != 3 || !(spare_move_ || far.several())) return Retraction{{before, now}};
            if (board_.at(before - forward_step(us))) continue;
            spare_move_ = !spare_move_;
            return Retraction{{before - forward_step(us), now}};
        }
        return std::nullopt;
    }

    /// Where the other side's men can come back now: no pawn of ours has yet to pass them.
    [[nodiscard]] SquareSet open_uncaptures() const {
        const Color us = state_.mover;
        return uncaptures_[opposite(us)] - board_.men(us, Role::pawn).ahead(opposite(us));
    }

    std::optional<Retraction> knight_move() {
        const Color us = state_.mover;
        const SquareSet knights = board_.men(us, Role::knight);
        const SquareSet free = ~board_.occupied() - knight_attacks(board_.king(opposite(us)));
        const SquareSet uncaptures = open_uncaptures();
        const SquareSet homes = homes_of({us, Role::knight});

        for (const Square now : knights& uncaptures) {
            const SquareSet exits = knight_attacks(now) & free;
            const Role victim = back_ranks.contains(now) ? Diagram::start().board.role_on(now) : Role::pawn;
            if (exits.any()) return Retraction{{rng_.pick(exits), now}, victim};
        }
        // Now and then a knight steps aside, in case it is in the other side's way.
        if (uncaptures.empty() || !rng_.one_in(32)) {
            if (const auto move = approach(knights, uncaptures, free)) return Retraction{*move};
            if (const auto move = approach(knights - homes, homes, free)) return Retraction{*move};
        }
        for (const SquareSet choice : {knights - homes, knights}) {
            SmallList<Move, 16> moves;
            for (const Square now : choice) {
                for (const Square before : knight_attacks(now) & free) moves.push_back({before, now});
            }
            if (!moves.empty()) return Retraction{rng_.pick(moves)};
        }
        return std::nullopt;
    }

    /// The first move of the shortest way from one of the knights to one of the targets.
    std::optional<Move> approach(SquareSet knights, SquareSet targets, SquareSet free) {
        SquareSet seen;
        for (SquareSet ring = targets & free; ring.any() && knights.any();) {
            seen |= ring;
            SquareSet next;
            for (const Square square : ring) next |= knight_attacks(square);
            if (next.meets(knights)) {
                const Square now = rng_.pick(next & knights);
                return Move{rng_.pick(knight_attacks(now) & ring), now};
            }
            ring = (next & free) - seen;
        }
        return std::nullopt;
    }

    BackwardState& state_;
    const Board& board_;
    Rng& rng_;
    /// Where each side's missing men are to come back.
    ByColor<SquareSet> uncaptures_{};
    /// Whether the game as it stands would be one move too long.
    bool spare_move_ = false;
};

}  // namespace

bool can_play_final_moves(const BackwardState& state) {
    return !is_out_of_step(state) || far_pawns(state.board).any() || movable_uncaptures(state.board).any();
}

bool play_final_moves(BackwardState& state, BackwardGame& game, Rng& rng) {
    assert(can_play_final_moves(state));
    return FinalMoves{state, rng}.run(game);
}

}  // namespace korol
