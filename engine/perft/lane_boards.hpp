#pragma once

// Part of kernel.cpp: one position to a lane, and what a move makes of it.

#include "engine/perft/lanes.hpp"

namespace korol {
namespace {

/// The ranks that a pawn of this side steps.
template <Color Side>
constexpr int upwards = Side == Color::white ? 1 : -1;

/// `ours` is the side to move. A queen is both `diagonal` and `straight`. A lane that holds nothing has no moves.
struct LaneBoards {
    Lanes ours, theirs, pawns, knights, diagonal, straight, kings;
    /// The rooks that may castle, and the square that a pawn has just passed.
    Lanes rights;

    /// In the first lane.
    static LaneBoards of(const Position& position) {
        const Board& board = position.board();
        const auto passed = position.diagram().en_passant;
        return {Lanes{board.men(position.turn()).bits()},
                Lanes{board.men(opposite(position.turn())).bits()},
                Lanes{board.men(Role::pawn).bits()},
                Lanes{board.men(Role::knight).bits()},
                Lanes{board.diagonal_sliders().bits()},
                Lanes{board.straight_sliders().bits()},
                Lanes{board.men(Role::king).bits()},
                Lanes{(position.diagram().castling | (passed ? SquareSet{*passed} : SquareSet{})).bits()}};
    }

    [[nodiscard]] Lanes empty() const { return ~(ours | theirs); }

    template <int Files, int Ranks>
    [[nodiscard]] Lanes sliders() const {
        return Files * Ranks == 0 ? straight : diagonal;
    }

    [[nodiscard]] LaneBoards after_pass() const {
        return {theirs, ours, pawns, knights, diagonal, straight, kings, rights & back_ranks.bits()};
    }

    /// The turn passes, and whatever stands on these squares goes.
    [[nodiscard]] LaneBoards after_clearing(Lanes squares) const {
        const Lanes kept = ~squares;
        return {theirs & kept,   ours & kept,     pawns & kept, knights & kept,
                diagonal & kept, straight & kept, kings & kept, rights & kept & back_ranks.bits()};
    }
};

inline constexpr std::array lane_columns{&LaneBoards::ours,    &LaneBoards::theirs,   &LaneBoards::pawns,
                                         &LaneBoards::knights, &LaneBoards::diagonal, &LaneBoards::straight,
                                         &LaneBoards::kings,   &LaneBoards::rights};

/// Where king and rook stand after castling on this wing.
template <Color Side, Wing OnWing>
struct CastlingTargets {
    static constexpr Castling standard = Castling::standard(Side, OnWing);
    static constexpr std::uint64_t king = SquareSet{standard.king_target()}.bits();
    static constexpr std::uint64_t rook = SquareSet{standard.rook_target()}.bits();
};

/// The squares that must be empty for a castling, and those that must be safe. Each is empty without the right.
struct CastlingPaths {
    Lanes rook, clearance, king_walk;
};

/// From one square to another of its rank, both included.
Lanes span(Lanes from, std::uint64_t to) { return ((from - 1) ^ (to - 1)) | from | to; }

template <Color Side, Wing OnWing>
CastlingPaths castling_paths(const LaneBoards& boards) {
    using Targets = CastlingTargets<Side, OnWing>;
    const Lanes king = boards.kings & boards.ours;
    const Lanes rook = boards.rights & boards.ours & (OnWing == Wing::king ? ~(king - 1) : king - 1);
    const Lanes king_walk = if_any(rook, span(king, Targets::king));
    return {rook, if_any(rook, king_walk | span(rook, Targets::rook)) & ~(king | rook), king_walk};
}

}  // namespace
}  // namespace korol
