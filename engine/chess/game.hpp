#pragma once

#include <span>
#include <vector>

#include "engine/chess/position.hpp"

namespace korol {

inline constexpr int fifty_move_plies = 100;

/// Neither side has the men for any mate.
bool is_insufficient_material(const Board& board);

enum class Termination : std::uint8_t { checkmate, stalemate, insufficient_material, fifty_moves, repetition };

/// A start, the moves from it, and a place among them. `Move::none()` is a null move.
class Game {
public:
    /// It stands at its start. Requires that the moves are legal.
    explicit Game(const Position& start, std::vector<Move> moves = {})
        : start_(start), moves_(std::move(moves)), position_(start) {}

    [[nodiscard]] const Position& start() const { return start_; }
    /// All of them, those after the present place included.
    [[nodiscard]] std::span<const Move> moves() const { return moves_; }
    /// How many of them lead to the present position.
    [[nodiscard]] std::size_t ply() const { return ply_; }
    [[nodiscard]] bool is_at_end() const { return ply_ == moves_.size(); }

    [[nodiscard]] const Position& position() const { return position_; }
    /// The keys of the earlier positions that could still recur, oldest first.
    [[nodiscard]] std::span<const Key> history() const { return history_; }
    /// `Move::none()` if that side has not moved yet.
    [[nodiscard]] Move last_move(Color side) const;

    /// Requires a legal move. Unless it is the next move anyway, it takes the place of all later ones.
    void play(Move move);
    /// Returns false at the end.
    bool step_forward();
    /// The same game at another place. Requires that it has so many moves.
    [[nodiscard]] Game at(std::size_t ply) const;
    [[nodiscard]] Game at_end() const { return at(moves_.size()); }

    /// Wherever either stands.
    [[nodiscard]] bool is_same_game(const Game& other) const {
        return start_.diagram() == other.start_.diagram() && moves_ == other.moves_;
    }

    /// Whether some position that could still recur has been there twice.
    [[nodiscard]] bool has_repetition() const;
    /// By the fifty-move rule or threefold repetition.
    [[nodiscard]] bool is_drawn_by_rule() const;
    /// Why the game is over, if it is. A draw that could be claimed is taken as claimed.
    [[nodiscard]] std::optional<Termination> termination() const;

private:
    Position start_;
    std::vector<Move> moves_;
    std::size_t ply_ = 0;
    Position position_;
    std::vector<Key> history_;
};

}  // namespace korol
