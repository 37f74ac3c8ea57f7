#pragma once

// Part of kernel.cpp: plays the legal moves of one position per lane, a move of each lane at a time.

#include "engine/perft/lane_moves.hpp"

namespace korol {
namespace {

/// Plays the moves that the model does not absorb. `children.push(boards, chosen)` gets the positions after them.
template <Color Us, class Model, class Children>
class LanePlayer {
public:
    LanePlayer(const LaneBoards& boards, Model& model, Children& children)
        : moves_(boards), boards_(boards), model_(model), children_(children) {}

    void play_all() {
        play_sliders<0, 1, 1, 0>();
        play_sliders<1, 1, -1, 1>();
        for (Lanes rest = moves_.knights(); any(rest);) {
            const Lanes from = take_lowest(rest);
            play(from, model_.absorb_knight(from, knight_leaps(from) & moves_.targets()), &LaneBoards::knights);
        }
        const Lanes king = boards_.kings & boards_.ours;
        play(king, model_.absorb_king(king, moves_.king_targets()), &LaneBoards::kings);
        if (any(boards_.rights & boards_.ours)) {
            castle<Wing::king>();
            castle<Wing::queen>();
        }
        if (any(boards_.pawns & boards_.ours)) play_pawns();
    }

private:
    using Column = Lanes LaneBoards::*;
    static constexpr int up = upwards<Us>;
    static constexpr std::uint64_t last_rank = SquareSet::rank(Us, 7).bits();

    static Lanes take_lowest(Lanes& sets) {
        const Lanes lowest = sets & -sets;
        sets ^= lowest;
        return lowest;
    }

    /// The man is gone from `from`, and stands on `to` as yet without a kind.
    [[nodiscard]] LaneBoards after(Lanes from, Lanes to) const {
        LaneBoards child = boards_.after_clearing(from | to);
        child.theirs |= to;
        return child;
    }

    void play(Lanes from, Lanes targets, Column kind) {
        while (any(targets)) {
            const Lanes to = take_lowest(targets);
            LaneBoards child = after(from, to);
            child.*kind |= to;
            if (kind == &LaneBoards::kings) child.rights &= child.ours;
            children_.push(child, to);
        }
    }

    /// Along two lines. A queen comes twice.
    template <int Files, int Ranks, int OtherFiles, int OtherRanks>
    void play_sliders() {
        for (Lanes rest = boards_.sliders<Files, Ranks>() & boards_.ours; any(rest);) {
            const Lanes from = take_lowest(rest);
            const Lanes one = slider_targets<Files, Ranks>(from);
            const Lanes other = slider_targets<OtherFiles, OtherRanks>(from);
            const Lanes entangled = model_.template entangled<Files, Ranks>(from, one) |
                                    model_.template entangled<OtherFiles, OtherRanks>(from, other);
            for (Lanes targets = model_.absorb_slider(from, one | other, entangled); any(targets);) {
                const Lanes to = take_lowest(targets);
                LaneBoards child = after(from, to);
                child.straight |= if_any(from & boards_.straight, to);
                child.diagonal |= if_any(from & boards_.diagonal, to);
                children_.push(child, to);
            }
        }
    }

    template <int Files, int Ranks>
    [[nodiscard]] Lanes slider_targets(Lanes from) const {
        const Lanes mover = from & moves_.template movers<Files, Ranks>();
        return slide_both_ways<Files, Ranks>(mover, boards_.empty()) & moves_.targets();
    }

    template <Wing OnWing>
    void castle() {
        using Targets = CastlingTargets<Us, OnWing>;
        const Lanes rook = moves_.template castling<OnWing>();
        if (!any(rook)) return;
        LaneBoards child = after((boards_.kings & boards_.ours) | rook, Lanes{} | Targets::king | Targets::rook);
        child.kings |= Targets::king;
        child.straight |= Targets::rook;
        child.rights &= child.ours;
        children_.push(child, rook);
    }

    void play_pawns() {
        const Lanes single = moves_.single_steps();
        play_pawns<0, up>((single & last_rank) | model_.template absorb_pushes<up>(single & ~last_rank));
        const Lanes twice = moves_.double_steps();
        play_pawns<0, 2 * up>((twice & beside_enemy_pawns()) |
                              model_.template absorb_pushes<2 * up>(twice & ~beside_enemy_pawns()));
        play_pawns<1, up>(moves_.template pawn_captures<1>());
        play_pawns<-1, up>(moves_.template pawn_captures<-1>());
        if (!any(moves_.en_passant_square())) return;
        for (const Lanes from : {moves_.template en_passant<1>(), moves_.template en_passant<-1>()}) {
            const Lanes to = moves_.en_passant_square();
            LaneBoards child = after(from | step<0, -up>(to), to);
            child.pawns |= to;
            children_.push(child, from);
        }
    }

    [[nodiscard]] Lanes beside_enemy_pawns() const {
        const Lanes pawns = boards_.pawns & boards_.theirs;
        return step<1, 0>(pawns) | step<-1, 0>(pawns);
    }

    template <int Files, int Ranks>
    void play_pawns(Lanes targets) {
        for (Lanes rest = targets & ~last_rank; any(rest);) {
            const Lanes to = take_lowest(rest);
            LaneBoards child = after(step<-Files, -Ranks>(to), to);
            child.pawns |= to;
            if (Ranks != up) child.rights |= step<0, -up>(to & beside_enemy_pawns());
            children_.push(child, to);
        }
        for (Lanes rest = targets & last_rank; Ranks == up && any(rest);) {
            const Lanes to = take_lowest(rest);
            for (const Role role : promotion_roles) {
                LaneBoards child = after(step<-Files, -Ranks>(to), to);
                if (role == Role::knight) child.knights |= to;
                if (slides_diagonally(role)) child.diagonal |= to;
                if (slides_straight(role)) child.straight |= to;
                children_.push(child, to);
            }
        }
    }

    LaneMoves<Us> moves_;
    const LaneBoards& boards_;
    Model& model_;
    Children& children_;
};

}  // namespace
}  // namespace korol
