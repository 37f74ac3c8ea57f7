#pragma once

#include <span>
#include <vector>

#include "engine/chess/position.hpp"

namespace korol {

inline constexpr int fifty_move_plies = 100;

/// Neither side has the men for any mate.
bool is_insufficient_material(const Board& board);

enum class Termination : std::uint8_t { checkmate, stalemate, insufficient_material, fifty_moves, repetition };

/// A position, and as much of its past as the draw rules need.
class Game {
public:
    explicit Game(const Position& position) : position_(position) {}

    [[nodiscard]] const Position& position() const { return position_; }
    /// The keys of the earlier positions that could still recur, oldest first.
    [[nodiscard]] std::span<const Key> history() const { return history_; }
    /// `Move::none()` if that side has not moved yet.
    [[nodiscard]] Move last_move(Color side) const { return last_moves_[side]; }

    /// Requires a legal move.
    void play(Move move);

    /// Whether some position that could still recur has been there twice.
    [[nodiscard]] bool has_repetition() const;
    /// By the fifty-move rule or threefold repetition.
    [[nodiscard]] bool is_drawn_by_rule() const;
    /// Why the game is over, if it is. A draw that could be claimed is taken as claimed.
    [[nodiscard]] std::optional<Termination> termination() const;

private:
    Position position_;
    std::vector<Key> history_;
    ByColor<Move> last_moves_{Move::none(), Move::none()};
};

}  // namespace korol
