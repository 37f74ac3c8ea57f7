#pragma once

// Part of kernel.cpp: finds the moves that might matter to the other king.

#include "engine/perft/lane_boards.hpp"

namespace korol {
namespace {

/// A move that takes nothing, and neither starts nor ends on a square that is sensitive for its man, gives no check,
/// makes or lifts no pin, and leaves the steps and castlings of the other king as they were.
template <Color Replier>
class KingZone {
public:
    /// In these boards the replier is to move.
    explicit KingZone(const LaneBoards& boards) : boards_(boards), king_(boards.kings & boards.ours) {
        zone_ = king_ | (king_steps(king_) & ~boards.ours);
        if (any(boards.rights & boards.ours)) {
            add_castling(castling_paths<Replier, Wing::king>(boards));
            add_castling(castling_paths<Replier, Wing::queen>(boards));
        }
        if (any(boards.straight & boards.theirs))
            straight_ = watch<0, 1>() | watch<0, -1>() | watch<1, 0>() | watch<-1, 0>();
        if (any(boards.diagonal & boards.theirs))
            diagonal_ = watch<1, 1>() | watch<1, -1>() | watch<-1, 1>() | watch<-1, -1>();
    }

    [[nodiscard]] Lanes for_pawns() const {
        return for_all_ | step<1, upwards<Replier>>(zone_) | step<-1, upwards<Replier>>(zone_);
    }
    [[nodiscard]] Lanes for_knights() const { return for_all_ | knight_leaps(zone_); }
    [[nodiscard]] Lanes for_king() const { return for_all_ | king_steps(zone_); }
    [[nodiscard]] Lanes for_slider(Lanes man) const {
        return for_all_ | if_any(man & boards_.straight, straight_) | if_any(man & boards_.diagonal, diagonal_);
    }

private:
    void add_castling(const CastlingPaths& paths) {
        zone_ |= if_none(paths.clearance & boards_.ours, paths.king_walk);
        for_all_ |= if_none(paths.clearance & boards_.ours, paths.clearance);
    }

    /// Looks outwards in one direction. Returns the squares from which a slider would attack the zone, or pin.
    template <int Files, int Ranks>
    Lanes watch() {
        const Lanes empty = boards_.empty();
        const Lanes sliders = boards_.sliders<Files, Ranks>() & boards_.theirs;
        const Lanes seen_by_king = slide<Files, Ranks>(king_, empty);
        const Lanes watched = slide<Files, Ranks>(zone_ | (seen_by_king & boards_.ours), empty);
        const Lanes attacked = slide<-Files, -Ranks>(sliders, empty);
        const Lanes behind_victims = slide<-Files, -Ranks>(attacked & boards_.ours, empty);
        // Fills that meet do so on the squares where a man would block a line, or on the one man that does.
        for_all_ |= (watched & attacked) | (seen_by_king & behind_victims);
        return watched;
    }

    const LaneBoards& boards_;
    Lanes king_, zone_{};
    Lanes for_all_{}, straight_{}, diagonal_{};
};

}  // namespace
}  // namespace korol
