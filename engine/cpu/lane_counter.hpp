#pragma once

// Part of kernels.cpp: counts the legal moves of one position per lane, with no table and almost no branch.

#include "engine/cpu/lanes.hpp"

namespace korol {
namespace {

/// Positions without en passant, whose castling rights are those of standard chess. `ours` is the side to move.
struct LaneBoards {
    Lanes ours, theirs, pawns, knights, diagonal, straight, kings, castling;
};

template <Color Us>
class LaneCounter {
public:
    explicit LaneCounter(const LaneBoards& boards)
        : boards_(boards), empty_(~(boards.ours | boards.theirs)), king_(boards.kings & boards.ours) {}

    Lanes count() {
        const Lanes their_pawns = boards_.pawns & boards_.theirs;
        const Lanes their_knights = boards_.knights & boards_.theirs;
        danger_ = step<1, -up>(their_pawns) | step<-1, -up>(their_pawns) | knight_leaps(their_knights) |
                  king_steps(boards_.kings & boards_.theirs);
        checkers_ = ((step<1, up>(king_) | step<-1, up>(king_)) & their_pawns) | (knight_leaps(king_) & their_knights);

        const Lanes on_file = scan_line<0, 1>(boards_.straight);
        const Lanes on_rank = scan_line<1, 0>(boards_.straight);
        const Lanes on_east_diagonal = scan_line<1, up>(boards_.diagonal);
        const Lanes on_west_diagonal = scan_line<-1, up>(boards_.diagonal);
        const Lanes free = boards_.ours & ~(on_file | on_rank | on_east_diagonal | on_west_diagonal);

        const Lanes at_most_one_check = where_empty(checkers_ & (checkers_ - 1));
        targets_ = (where_empty(checkers_) | check_lines_ | checkers_) & at_most_one_check & ~boards_.ours;

        const Lanes single = step<0, up>(boards_.pawns & (free | on_file)) & empty_;
        const Lanes pushes = single | (step<0, up>(single & SquareSet::rank(Us, 2).bits()) & empty_);
        const Lanes east_captures = step<1, up>(boards_.pawns & (free | on_east_diagonal)) & boards_.theirs;
        const Lanes west_captures = step<-1, up>(boards_.pawns & (free | on_west_diagonal)) & boards_.theirs;

        count_line<0, up>(boards_.straight & (free | on_file), pushes);
        count_line<1, 0>(boards_.straight & (free | on_rank), Lanes{});
        count_line<1, up>(boards_.diagonal & (free | on_east_diagonal), east_captures);
        count_line<-1, up>(boards_.diagonal & (free | on_west_diagonal), west_captures);
        count_knights(boards_.knights & free);
        tally_.add((king_steps(king_) & ~(boards_.ours | danger_)) | castling<Wing::king>() | castling<Wing::queen>());
        return tally_.totals() + underpromotions(pushes, east_captures, west_captures);
    }

private:
    static constexpr int up = Us == Color::white ? 1 : -1;

    /// Notes the enemy's attacks and checks in one direction, and returns the men that it pins.
    template <int Files, int Ranks>
    Lanes scan(Lanes sliders) {
        const Lanes attacked = slide<Files, Ranks>(sliders, empty_);
        const Lanes seen_by_king = slide<-Files, -Ranks>(king_, empty_);
        danger_ |= attacked | step<Files, Ranks>(attacked & king_);
        checkers_ |= seen_by_king & sliders;
        // The two fills meet on the squares between a checker and the king, or on the one man between them.
        const Lanes meeting = attacked & seen_by_king;
        check_lines_ |= meeting & empty_;
        return meeting;
    }

    template <int Files, int Ranks>
    Lanes scan_line(Lanes sliders) {
        sliders &= boards_.theirs;
        return (scan<Files, Ranks>(sliders) | scan<-Files, -Ranks>(sliders)) & boards_.ours;
    }

    /// Two moves in one direction never share a target, so the size of their union is their number.
    template <int Files, int Ranks>
    void count_line(Lanes sliders, Lanes pawn_moves) {
        tally_.add((slide<Files, Ranks>(sliders, empty_) | pawn_moves) & targets_);
        tally_.add(slide<-Files, -Ranks>(sliders, empty_) & targets_);
    }

    void count_knights(Lanes knights) {
        for (const Lanes one_file : {step<1, 0>(knights), step<-1, 0>(knights)}) {
            tally_.add(one_file << 16 & targets_);
            tally_.add(one_file >> 16 & targets_);
        }
        for (const Lanes two_files : {step<2, 0>(knights), step<-2, 0>(knights)}) {
            tally_.add(two_files << 8 & targets_);
            tally_.add(two_files >> 8 & targets_);
        }
    }

    /// The rook's square, in the lanes where the castling is legal.
    template <Wing Side>
    [[nodiscard]] Lanes castling() const {
        constexpr int rank_shift = 56 * index(Us);
        constexpr std::uint64_t clearance = std::uint64_t{Side == Wing::king ? 0x60 : 0x0e} << rank_shift;
        constexpr std::uint64_t king_walk = std::uint64_t{Side == Wing::king ? 0x70 : 0x1c} << rank_shift;
        constexpr std::uint64_t rook = SquareSet{Castling::standard(Us, Side).rook}.bits();
        return boards_.castling & rook & where_empty((~empty_ & clearance) | (danger_ & king_walk));
    }

    [[nodiscard]] Lanes underpromotions(Lanes pushes, Lanes east_captures, Lanes west_captures) const {
        const Lanes last_rank = targets_ & SquareSet::rank(Us, 7).bits();
        Tally promotions;
        promotions.add((pushes & last_rank) | shift<-8 * up>(east_captures & last_rank) |
                       shift<-16 * up>(west_captures & last_rank));
        const Lanes count = promotions.totals();
        return count + count + count;
    }

    const LaneBoards& boards_;
    Lanes empty_, king_;
    Lanes danger_{}, checkers_{}, check_lines_{}, targets_{};
    Tally tally_;
};

}  // namespace
}  // namespace korol
