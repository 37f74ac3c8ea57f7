#pragma once

#include <optional>

#include "engine/chess/geometry.hpp"

namespace korol {

/// Where the men stand. Any placement is allowed.
class Board {
public:
    Board() = default;
    /// From each side's men and their roles, which are also given as a set for each bit of their numbers.
    Board(const ByColor<SquareSet>& sides, const std::array<SquareSet, 3>& role_bits, const BySquare<Role>& roles_on)
        : by_color_(sides), roles_(roles_on) {
        for (const Role role : roles) {
            by_role_[role] = occupied();
            for (int bit = 0; bit < 3; ++bit)
                by_role_[role] &= (index(role) >> bit & 1) != 0 ? role_bits[bit] : ~role_bits[bit];
        }
    }

    [[nodiscard]] SquareSet occupied() const { return by_color_[Color::white] | by_color_[Color::black]; }
    [[nodiscard]] SquareSet men(Color side) const { return by_color_[side]; }
    [[nodiscard]] SquareSet men(Role role) const { return by_role_[role]; }
    [[nodiscard]] SquareSet men(Color side, Role role) const { return by_color_[side] & by_role_[role]; }
    [[nodiscard]] SquareSet men(Piece piece) const { return men(piece.color, piece.role); }
    [[nodiscard]] SquareSet diagonal_sliders() const { return men(Role::bishop) | men(Role::queen); }
    [[nodiscard]] SquareSet straight_sliders() const { return men(Role::rook) | men(Role::queen); }

    /// Requires a king of that side.
    [[nodiscard]] Square king(Color side) const { return men(side, Role::king).first(); }

    // These three require a man on the square.
    [[nodiscard]] Role role_on(Square square) const { return roles_[square]; }
    [[nodiscard]] Color color_on(Square square) const { return static_cast<Color>(men(Color::black).contains(square)); }
    [[nodiscard]] Piece piece_on(Square square) const { return {color_on(square), role_on(square)}; }

    [[nodiscard]] std::optional<Piece> at(Square square) const {
        return occupied().contains(square) ? std::optional{piece_on(square)} : std::nullopt;
    }

    /// Requires an empty square.
    void put(Square square, Piece piece) {
        assert(!occupied().contains(square));
        by_color_[piece.color] |= square;
        by_role_[piece.role] |= square;
        roles_[square] = piece.role;
    }

    /// Does nothing to an empty square.
    void remove(Square square) {
        by_color_[Color::white] -= square;
        by_color_[Color::black] -= square;
        by_role_[roles_[square]] -= square;
    }

    void replace(Square square, Piece piece) {
        remove(square);
        put(square, piece);
    }

    /// Carries a man to another square, in place of whatever stood there.
    void relocate(Square from, Square to) {
        const Piece piece = piece_on(from);
        remove(from);
        replace(to, piece);
    }

    /// The same, more quickly. Requires that the piece is the one on `from`, and that none of its side is on `to`.
    void move(Piece piece, Square from, Square to) {
        by_color_[opposite(piece.color)] -= to;
        by_role_[roles_[to]] -= to;
        by_color_[piece.color] ^= from | to;
        by_role_[piece.role] ^= from | to;
        roles_[to] = piece.role;
    }

    [[nodiscard]] SquareSet attacks_from(Square square) const { return attacks(piece_on(square), square, occupied()); }

    /// The men of both sides that would attack `target` if only `blockers` stood in the way.
    [[nodiscard]] SquareSet attackers(Square target, SquareSet blockers) const {
        return attackers(Color::white, target, blockers) | attackers(Color::black, target, blockers);
    }

    [[nodiscard]] SquareSet attackers(Color side, Square target, SquareSet blockers) const {
        return men(side) & (leapers_attacking(side, target) | (bishop_attacks(target, blockers) & diagonal_sliders()) |
                            (rook_attacks(target, blockers) & straight_sliders()));
    }

    [[nodiscard]] SquareSet attackers(Color side, Square target) const { return attackers(side, target, occupied()); }

    /// The pawns, knights and kings of `side` that attack `target`.
    [[nodiscard]] SquareSet leapers_attacking(Color side, Square target) const {
        return men(side) & ((pawn_attacks(opposite(side), target) & men(Role::pawn)) |
                            (knight_attacks(target) & men(Role::knight)) | (king_attacks(target) & men(Role::king)));
    }

    /// The sliders of `side` that would attack `target` on an empty board.
    [[nodiscard]] SquareSet sliders_aimed_at(Color side, Square target) const {
        return men(side) &
               ((diagonal_lines(target) & diagonal_sliders()) | (straight_lines(target) & straight_sliders()));
    }

    /// Every square that `side` attacks, by pinned men too.
    [[nodiscard]] SquareSet attacked_by(Color side) const { return attacked_by(side, occupied()); }

    [[nodiscard]] SquareSet attacked_by(Color side, SquareSet blockers) const {
        SquareSet attacked = pawn_attacks(side, men(side, Role::pawn));
        for (const Square from : men(side, Role::knight)) attacked |= knight_attacks(from);
        for (const Square from : men(side) & diagonal_sliders()) attacked |= bishop_attacks(from, blockers);
        for (const Square from : men(side) & straight_sliders()) attacked |= rook_attacks(from, blockers);
        for (const Square from : men(side, Role::king)) attacked |= king_attacks(from);
        return attacked;
    }

    /// The enemy men that attack the king of `side`, which must have one.
    [[nodiscard]] SquareSet checkers(Color side) const { return attackers(opposite(side), king(side)); }

    bool operator==(const Board& other) const { return by_role_ == other.by_role_ && by_color_ == other.by_color_; }

private:
    ByRole<SquareSet> by_role_{};
    ByColor<SquareSet> by_color_{};
    BySquare<Role> roles_{};  // Stale where a square is empty.
};

/// For each role, the squares from which it would give direct check to the king of `side`, which must have one.
inline ByRole<SquareSet> check_squares(const Board& board, Color side) {
    const Square king = board.king(side);
    const SquareSet diagonals = bishop_attacks(king, board.occupied());
    const SquareSet lines = rook_attacks(king, board.occupied());
    return {pawn_attacks(side, king), knight_attacks(king), diagonals, lines, diagonals | lines, SquareSet{}};
}

/// What constrains the moves of one side.
struct KingSafety {
    SquareSet checkers, pinned;
};

/// Requires a king of that side.
inline KingSafety king_safety(const Board& board, Color side) {
    const Square king = board.king(side);
    KingSafety safety{.checkers = board.leapers_attacking(opposite(side), king), .pinned = {}};
    for (const Square slider : board.sliders_aimed_at(opposite(side), king)) {
        const SquareSet shield = between(king, slider) & board.occupied();
        if (shield.empty()) safety.checkers |= slider;
        if (!shield.several()) safety.pinned |= shield & board.men(side);
    }
    return safety;
}

}  // namespace korol
