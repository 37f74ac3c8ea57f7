#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/chess/game.hpp"

namespace korol::tactics {

/// A line with all its positions. The side that starts it is the attacker, so its moves have the even plies.
class Replay {
public:
    /// From the game's present position. Requires legal moves.
    Replay(const Game& game, std::span<const Move> line);

    [[nodiscard]] int size() const { return static_cast<int>(moves_.size()); }
    [[nodiscard]] Move move(int ply) const { return moves_[ply]; }
    [[nodiscard]] std::span<const Move> moves() const { return moves_; }
    /// Before that ply's move. `size()` gives the last.
    [[nodiscard]] const Position& position(int ply) const { return positions_[ply]; }
    [[nodiscard]] const Board& board(int ply) const { return position(ply).board(); }
    [[nodiscard]] Color attacker() const { return position(0).turn(); }
    [[nodiscard]] Color defender() const { return opposite(attacker()); }

    [[nodiscard]] bool is_capture(int ply) const { return position(ply).is_capture(move(ply)); }
    [[nodiscard]] bool gives_check(int ply) const { return position(ply + 1).in_check(); }
    /// Whether the attacker gives mate with the last move.
    [[nodiscard]] bool ends_in_mate() const;
    /// The points that the attacker has gained before that ply's move.
    [[nodiscard]] int gain(int ply) const;
    /// Whether the first move only takes back, in a trade. Where the move before is not known, it is taken for that if
    /// the counters allow a capture just now, and it only makes the material level again.
    [[nodiscard]] bool takes_back() const { return takes_back_; }

    /// Where the man that a move has moved now stands. Of a castling, that is the rook.
    [[nodiscard]] Square landing(int ply) const;
    /// The ply that takes the man who stands there before `ply`, wherever he has gone by then.
    [[nodiscard]] std::optional<int> capture_of(Square square, int ply) const;
    /// Whether the next ply takes the man that this one has moved.
    [[nodiscard]] bool is_taken_at_once(int ply) const { return capture_of(landing(ply), ply + 1) == ply + 1; }

private:
    std::vector<Move> moves_;
    std::vector<Position> positions_;
    bool takes_back_;
};

}  // namespace korol::tactics
