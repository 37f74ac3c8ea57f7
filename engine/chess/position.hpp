#pragma once

#include "engine/base/result.hpp"
#include "engine/chess/diagram.hpp"
#include "engine/chess/key.hpp"
#include "engine/chess/move.hpp"

namespace korol {

/// A playable diagram: one king a side, and the side not to move is not in check. It need not be reachable.
class Position {
public:
    /// The only way in. It makes the repairs of `repair`, so nothing later has to check again.
    static Expected<Position, Defects> from(const Diagram& diagram);
    static const Position& start();

    [[nodiscard]] const Diagram& diagram() const { return diagram_; }
    [[nodiscard]] const Board& board() const { return diagram_.board; }
    [[nodiscard]] Color turn() const { return diagram_.turn; }
    [[nodiscard]] int clock() const { return diagram_.clock; }
    [[nodiscard]] Square king(Color side) const { return board().king(side); }
    [[nodiscard]] SquareSet castling_rooks(Color side) const { return diagram_.castling & board().men(side); }
    [[nodiscard]] SquareSet en_passant_capturers() const { return en_passant_capturers_; }

    [[nodiscard]] const KingSafety& safety() const { return safety_; }
    [[nodiscard]] SquareSet checkers() const { return safety_.checkers; }
    [[nodiscard]] bool in_check() const { return checkers().any(); }

    /// Equal for positions that the repetition rule calls the same.
    [[nodiscard]] Key key() const { return key_; }
    [[nodiscard]] Key pawn_key() const { return part_keys_[0]; }
    /// Of the side's men other than pawns.
    [[nodiscard]] Key pieces_key(Color side) const { return part_keys_[1 + index(side)]; }

    [[nodiscard]] bool is_capture(Move move) const {
        return board().men(opposite(turn())).contains(move.to()) || move.is_en_passant();
    }

    /// Requires a legal move.
    [[nodiscard]] Position after(Move move) const {
        Position next = *this;
        next.play(move);
        return next;
    }
    void play(Move move);
    /// The same, from position_play.hpp.
    void play_inline(Move move);

    /// Gives the move to the other side. Requires that there is no check.
    void play_null_move();
    /// For the moves of a game, in which `Move::none()` is a null move.
    void play_or_pass(Move move) { move ? play(move) : play_null_move(); }

private:
    /// Of all pawns, of White's pieces and of Black's.
    using PartKeys = std::array<Key, 3>;

    explicit Position(const Diagram& diagram);

    static void toggle(PartKeys& keys, Piece piece, Square square);
    void refresh();
    [[nodiscard]] PartKeys compute_part_keys() const;
    /// The invariants, for asserts.
    [[nodiscard]] bool is_consistent() const;

    Diagram diagram_;
    KingSafety safety_;
    SquareSet en_passant_capturers_;
    Key key_ = 0;
    PartKeys part_keys_{};
};

}  // namespace korol
