#pragma once

#include <cstdint>

#include "engine/base/small_list.hpp"
#include "engine/chess/square.hpp"

namespace korol {

/// Castling is stored as the king taking its own rook, which is unambiguous in Chess960 too.
class Move {
public:
    enum class Kind : std::uint8_t { plain, promotion, en_passant, castling };

    /// Uninitialised, so that lists cost nothing to make. `Move{}` and `none()` are no move.
    Move() = default;
    constexpr Move(Square from, Square to, Kind kind = Kind::plain)
        : bits_(static_cast<std::uint16_t>(index(from) | index(to) << 6 | static_cast<int>(kind) << 12)) {}
    constexpr Move(Square from, Square to, Role promoted) : Move(from, to, Kind::promotion) {
        bits_ |= static_cast<std::uint16_t>((index(promoted) - index(Role::knight)) << 14);
    }

    static constexpr Move none() { return {Square::a1, Square::a1}; }

    [[nodiscard]] constexpr Square from() const { return static_cast<Square>(bits_ & 63); }
    [[nodiscard]] constexpr Square to() const { return static_cast<Square>((bits_ >> 6) & 63); }
    [[nodiscard]] constexpr Kind kind() const { return static_cast<Kind>((bits_ >> 12) & 3); }
    [[nodiscard]] constexpr bool is_promotion() const { return kind() == Kind::promotion; }
    [[nodiscard]] constexpr bool is_en_passant() const { return kind() == Kind::en_passant; }
    [[nodiscard]] constexpr bool is_castling() const { return kind() == Kind::castling; }
    /// Requires a promotion.
    [[nodiscard]] constexpr Role promoted() const { return static_cast<Role>((bits_ >> 14) + index(Role::knight)); }
    /// Where the captured man stands, if this is a capture.
    [[nodiscard]] constexpr Square victim_square() const {
        return is_en_passant() ? square_at(file_of(to()), rank_of(from())) : to();
    }

    constexpr explicit operator bool() const { return bits_ != 0; }
    constexpr bool operator==(const Move&) const = default;

private:
    std::uint16_t bits_;
};

/// A square can be entered from 16 directions, and by three pawns that promote: no placement comes near this bound.
inline constexpr std::size_t max_moves = 768;
using MoveList = SmallList<Move, max_moves>;

}  // namespace korol
