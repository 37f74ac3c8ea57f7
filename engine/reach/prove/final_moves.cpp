#include "engine/reach/prove/final_moves.hpp"

namespace korol {
namespace {

/// Where the missing pawns of a side come back. On c7 or g7 the knight would give check, so there it is a rank on.
SquareSet pawn_graves(const Board& board, Color side) {
    const SquareSet pawns = board.men(side, Role::pawn);
    const SquareSet graves = SquareSet::rank(side, 1) - pawns - pawns.ahead(opposite(side));
    const SquareSet checking = knight_attacks(relative(side, Square::e1));
    return (graves - checking) | (graves & checking).forward(side);
}

SquareSet pawn_graves(const Board& board) {
    return pawn_graves(board, Color::white) | pawn_graves(board, Color::black);
}

/// Whether single steps and knight moves would end with Black to move.
bool is_out_of_step(const Scene& scene) {
    const Board& board = scene.board;
    // Each knight move changes a square's colour, and the four homes are two of each.
    int plies = (board.men(Role::knight) & dark_squares).size();
    for (const Color side : colors) {
        for (const Square pawn : board.men(side, Role::pawn) | pawn_graves(board, side))
            plies += relative_rank(side, pawn) - 1;
    }
    return plies % 2 != int{scene.mover == Color::white};
}

/// The pawns that could save a move by a double step.
SquareSet far_pawns(const Board& board) {
    return (board.men(Color::white, Role::pawn) & SquareSet::rank(2).ahead(Color::white)) |
           (board.men(Color::black, Role::pawn) & SquareSet::rank(5).ahead(Color::black));
}

/// The missing pawns that could spend a move by coming back a rank on.
SquareSet movable_graves(const Board& board) {
    return (pawn_graves(board) & (SquareSet::rank(1) | SquareSet::rank(6))) - SquareSet::file(3) - SquareSet::file(5);
}

class LastLap {
public:
    LastLap(Scene& scene, Rng& rng) : scene_(scene), board_(scene.board), rng_(rng) {
        for (const Color side : colors)
            graves_[side] = pawn_graves(board_, side) | (scene.vacant_homes & SquareSet::rank(side, 0));
        spare_move_ = is_out_of_step(scene);
        if (!spare_move_ || far_pawns(board_).any()) return;
        const Square grave = rng.pick(movable_graves(board_));
        const Color side = rank_of(grave) == 1 ? Color::white : Color::black;
        graves_[side] = (graves_[side] - grave) | (grave + forward_step(side));
        spare_move_ = false;
    }

    bool run(BackwardGame& game) {
        constexpr int most_plies = 400;
        for (int ply = 0; ply < most_plies; ++ply) {
            if (scene_.mover == Color::black && board_ == Diagram::start().board) return true;
            auto retraction = pawn_retreat();
            if (!retraction) retraction = knight_move();
            if (!retraction) return false;
            if (retraction->victim) graves_[opposite(scene_.mover)] -= retraction->move.to();
            scene_.play({*retraction});
            game.push_back(retraction->move);
        }
        return false;
    }

private:
    /// Double steps come in pairs, but for the one that mends the turn.
    std::optional<Retraction> pawn_retreat() {
        const Color us = scene_.mover;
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

    /// The graves of the other side that can be filled now: no pawn of ours has yet to pass them.
    [[nodiscard]] SquareSet open_graves() const {
        const Color us = scene_.mover;
        return graves_[opposite(us)] - board_.men(us, Role::pawn).ahead(opposite(us));
    }

    std::optional<Retraction> knight_move() {
        const Color us = scene_.mover;
        const SquareSet knights = board_.men(us, Role::knight);
        const SquareSet free = ~board_.occupied() - knight_attacks(board_.king(opposite(us)));
        const SquareSet graves = open_graves();
        const SquareSet homes = homes_of({us, Role::knight});

        for (const Square now : knights& graves) {
            const SquareSet exits = knight_attacks(now) & free;
            const Role victim = back_ranks.contains(now) ? Diagram::start().board.role_on(now) : Role::pawn;
            if (exits.any()) return Retraction{{rng_.pick(exits), now}, victim};
        }
        // Now and then a knight steps aside, in case it is in the other side's way.
        if (graves.empty() || !rng_.one_in(32)) {
            if (const auto move = approach(knights, graves, free)) return Retraction{*move};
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

    Scene& scene_;
    const Board& board_;
    Rng& rng_;
    /// Where each side's missing men are to come back.
    ByColor<SquareSet> graves_{};
    /// Whether the game as it stands would be one move too long.
    bool spare_move_ = false;
};

}  // namespace

bool can_run_last_lap(const Scene& scene) {
    return !is_out_of_step(scene) || far_pawns(scene.board).any() || movable_graves(scene.board).any();
}

bool run_last_lap(Scene& scene, BackwardGame& game, Rng& rng) { return LastLap{scene, rng}.run(game); }

}  // namespace korol
