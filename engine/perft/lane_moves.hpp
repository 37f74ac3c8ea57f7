#pragma once

// Part of kernel.cpp: the legal moves of one position per lane, as sets, with no table.

#include "engine/perft/lane_boards.hpp"

namespace korol {
namespace {

/// A kind of man that no lane has costs nothing, which is what makes endings quick.
template <Color Us>
class LaneMoves {
public:
    explicit LaneMoves(const LaneBoards& boards)
        : boards_(boards), empty_(boards.empty()), king_(boards.kings & boards.ours) {
        const Lanes their_pawns = boards.pawns & boards.theirs;
        danger_ = step<1, -up>(their_pawns) | step<-1, -up>(their_pawns) | king_steps(boards.kings & boards.theirs);
        checkers_ = (step<1, up>(king_) | step<-1, up>(king_)) & their_pawns;
        if (const Lanes knights = boards.knights & boards.theirs; any(knights)) {
            const Lanes attacked = knight_leaps(knights);
            danger_ |= attacked;
            checkers_ |= knight_leaps(attacked & king_) & knights;
        }
        if (any(boards.straight & boards.theirs)) {
            scan_line<0, 1>();
            scan_line<1, 0>();
        }
        if (any(boards.diagonal & boards.theirs)) {
            scan_line<1, 1>();
            scan_line<-1, 1>();
        }
        free_ = boards.ours & ~(pinned_[0] | pinned_[1] | pinned_[2] | pinned_[3]);
        const Lanes answers = if_none(without_lowest(checkers_), check_lines_ | checkers_);
        targets_ = answers | if_none(checkers_, ~boards.ours);
    }

    /// Where any man but the king may land.
    [[nodiscard]] Lanes targets() const { return targets_; }

    /// The men that no pin keeps from moving along this line.
    template <int Files, int Ranks>
    [[nodiscard]] Lanes movers() const {
        return free_ | pinned_[line_of(Files, Ranks)];
    }
    [[nodiscard]] Lanes knights() const { return boards_.knights & free_; }
    [[nodiscard]] Lanes king_targets() const { return king_steps(king_) & ~(boards_.ours | danger_); }

    /// The square in front of each pawn that may go this way, whatever stands there.
    template <int Files>
    [[nodiscard]] Lanes pawn_reach() const {
        return step<Files, up>(boards_.pawns & movers<Files, up>());
    }
    [[nodiscard]] Lanes single_steps() const { return pawn_reach<0>() & empty_ & targets_; }
    [[nodiscard]] Lanes double_steps() const {
        return step<0, up>(pawn_reach<0>() & empty_ & SquareSet::rank(Us, 2).bits()) & empty_ & targets_;
    }
    template <int Files>
    [[nodiscard]] Lanes pawn_captures() const {
        return pawn_reach<Files>() & boards_.theirs & targets_;
    }

    /// The rook, in the lanes where the castling is legal. In Chess960 it may be all that shields the king.
    template <Wing OnWing>
    [[nodiscard]] Lanes castling() const {
        const auto [rook, clearance, king_walk] = castling_paths<Us, OnWing>(boards_);
        return if_none((~empty_ & clearance) | (danger_ & king_walk), rook & free_);
    }

    [[nodiscard]] Lanes en_passant_square() const { return boards_.rights & ~back_ranks.bits(); }

    /// The pawn that may take en passant this way. Two men leave their squares, so the king looks round afresh.
    template <int Files>
    [[nodiscard]] Lanes en_passant() const {
        const Lanes pawn = step<-Files, -up>(en_passant_square()) & boards_.pawns & boards_.ours;
        if (!any(pawn)) return pawn;
        const Lanes victim = step<0, -up>(en_passant_square());
        const Lanes empty = (empty_ | pawn | victim) & ~en_passant_square();
        const Lanes straight = slide_both_ways<0, 1>(king_, empty) | slide_both_ways<1, 0>(king_, empty);
        const Lanes diagonal = slide_both_ways<1, 1>(king_, empty) | slide_both_ways<-1, 1>(king_, empty);
        const Lanes attackers = (straight & boards_.straight) | (diagonal & boards_.diagonal) |
                                (checkers_ & (boards_.pawns | boards_.knights) & ~victim);
        return if_none(attackers & boards_.theirs, pawn);
    }

    /// Two moves in one direction never share a target, so the size of their union is their number.
    [[nodiscard]] Lanes count() const {
        Tally tally;
        tally.add(king_targets());
        if (any(boards_.straight & boards_.ours)) {
            count_line<0, 1>(tally);
            count_line<1, 0>(tally);
        }
        if (any(boards_.diagonal & boards_.ours)) {
            count_line<1, 1>(tally);
            count_line<-1, 1>(tally);
        }
        if (any(knights())) count_knights(tally);
        if (any(boards_.rights & boards_.ours)) tally.add(castling<Wing::king>() | castling<Wing::queen>());
        if (any(en_passant_square())) tally.add(en_passant<1>() | en_passant<-1>());

        const std::array pawn_moves{single_steps() | double_steps(), pawn_captures<1>(), pawn_captures<-1>()};
        for (const Lanes moves : pawn_moves) tally.add(moves);
        if (!any((pawn_moves[0] | pawn_moves[1] | pawn_moves[2]) & last_rank)) return tally.totals();
        const Lanes promotions = sizes((pawn_moves[0] & last_rank) | step<0, -up>(pawn_moves[1] & last_rank) |
                                       step<0, -2 * up>(pawn_moves[2] & last_rank));
        return tally.totals() + promotions + (promotions << 1);
    }

private:
    static constexpr int up = upwards<Us>;
    static constexpr std::uint64_t last_rank = SquareSet::rank(Us, 7).bits();

    /// Notes the enemy's attacks, checks and pins in one direction.
    template <int Files, int Ranks>
    void scan() {
        const Lanes sliders = boards_.sliders<Files, Ranks>() & boards_.theirs;
        const Lanes attacked = slide<Files, Ranks>(sliders, empty_);
        const Lanes seen_by_king = slide<-Files, -Ranks>(king_, empty_);
        danger_ |= attacked | step<Files, Ranks>(attacked & king_);
        checkers_ |= seen_by_king & sliders;
        // The two fills meet on the squares between a checker and the king, or on the one man between them.
        const Lanes meeting = attacked & seen_by_king;
        check_lines_ |= meeting & empty_;
        pinned_[line_of(Files, Ranks)] |= meeting & boards_.ours;
    }

    template <int Files, int Ranks>
    void scan_line() {
        scan<Files, Ranks>();
        scan<-Files, -Ranks>();
    }

    template <int Files, int Ranks>
    void count_line(Tally& tally) const {
        const Lanes sliders = boards_.sliders<Files, Ranks>() & movers<Files, Ranks>();
        tally.add(slide<Files, Ranks>(sliders, empty_) & targets_);
        tally.add(slide<-Files, -Ranks>(sliders, empty_) & targets_);
    }

    void count_knights(Tally& tally) const {
        for (const Lanes one_file : {step<1, 0>(knights()), step<-1, 0>(knights())}) {
            tally.add(one_file << 16 & targets_);
            tally.add(one_file >> 16 & targets_);
        }
        for (const Lanes two_files : {step<2, 0>(knights()), step<-2, 0>(knights())}) {
            tally.add(two_files << 8 & targets_);
            tally.add(two_files >> 8 & targets_);
        }
    }

    const LaneBoards& boards_;
    Lanes empty_, king_;
    Lanes danger_{}, checkers_{}, check_lines_{}, free_{}, targets_{};
    /// By `line_of`.
    std::array<Lanes, 4> pinned_{};
};

}  // namespace
}  // namespace korol
