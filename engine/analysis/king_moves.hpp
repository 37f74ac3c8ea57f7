#pragma once

#include <optional>

#include "engine/analysis/summary.hpp"
#include "engine/chess/castling.hpp"

namespace korol {

enum class Why : std::uint8_t {
    own_piece,
    attacked,
    protected_man,
    attacked_through_king,
    enemy_king,
    no_right,
    path_blocked,
    in_check,
    path_attacked,
};

/// One thing that forbids a king move.
struct Reason {
    Why why{};
    /// The men responsible.
    SquareSet by{};
    /// The square of a castling's path that is meant.
    std::optional<Square> square{};

    bool operator==(const Reason&) const = default;
};

struct StepVerdict {
    Square to{};
    SmallList<Reason, 3> reasons;

    [[nodiscard]] bool legal() const { return reasons.empty(); }
};

struct CastlingVerdict {
    Wing wing{};
    /// Absent without the right.
    std::optional<Castling> castling;
    SmallList<Reason, 16> reasons;
    /// Attacked squares that only the rook stands on or crosses. They forbid nothing, though many think so.
    SquareSet harmless_attacks;

    [[nodiscard]] bool legal() const { return reasons.empty(); }
};

/// Where one king may go, and why not elsewhere.
struct KingMoves {
    Color side{};
    Square king{};
    Status status{};
    SquareSet checkers;
    /// By file, then rank.
    SmallList<StepVerdict, 8> steps;
    std::array<CastlingVerdict, 2> castlings;
};

// In all three, `side` is judged as if it were to move.

/// Requires `to` to touch the king.
StepVerdict judge_step(const Position& position, Color side, Square to);
CastlingVerdict judge_castling(const Position& position, Color side, Wing wing);
KingMoves judge_king_moves(const Position& position, Color side);

/// Whether the side has the right, or its king and rook stand as if it had.
bool looks_possible(const Board& board, Color side, const CastlingVerdict& verdict);

}  // namespace korol
