#pragma once

#include <bit>
#include <cstddef>
#include <span>

#include "engine/chess/material.hpp"
#include "engine/chess/position.hpp"
#include "engine/endings/tables/symmetry.hpp"

namespace korol::endings {

/// The most men that a table can have, and the most that are solved in a moment.
inline constexpr int most_men = 5, few_men = 4;

struct Man {
    Piece piece{};
    Square square{};
    bool may_castle = false;

    /// No move of its can be undone, so each leads into another table.
    [[nodiscard]] bool is_fixed() const { return piece.role == Role::pawn || may_castle; }
    bool operator==(const Man&) const = default;
};

/// Where all men but Black's king stand, so it is up to 64 positions. White is the side that tries to mate.
class Setup {
public:
    /// White's.
    Square king{};

    /// With the colours swapped if need be, so that `attacker` is White.
    static Setup of(const Position& position, Color attacker);

    /// Those besides the kings.
    [[nodiscard]] std::span<Man> men() { return {men_.data(), count_}; }
    [[nodiscard]] std::span<const Man> men() const { return {men_.data(), count_}; }
    void add(Man man) { men_[count_++] = man; }

    /// Where the side's king stands, if it may castle.
    [[nodiscard]] std::optional<Square> home(Color side) const {
        return homes_[side] == homeless ? std::nullopt : std::optional{homes_[side]};
    }
    [[nodiscard]] bool has_rights() const { return home(Color::white) || home(Color::black); }

    [[nodiscard]] SquareSet occupied() const {
        SquareSet squares{king};
        for (const Man& man : men()) squares |= man.square;
        return squares;
    }
    /// Where Black's king may stand, with that side to move. Nowhere if two men share a square.
    [[nodiscard]] SquareSet legal_squares(Color turn) const;
    [[nodiscard]] bool white_has_men() const;
    [[nodiscard]] Material material() const;

    // These take the number of a man. All other men keep their order.
    [[nodiscard]] Setup without(std::size_t man) const;
    /// A rook that moves loses its right.
    [[nodiscard]] Setup with(std::size_t man, Square square) const;
    [[nodiscard]] Setup without_rights(Color side) const;

    /// What is left of it when the squares of the men that are not fixed are forgotten.
    [[nodiscard]] Setup arrangement() const {
        // It works on whole words, since a word cannot be read at once after its bytes have been written.
        const auto square = [&](std::size_t man) {
            return men_[man].is_fixed() ? 0 : std::uint64_t{0xff} << 8 * offsetof(Man, square);
        };
        const auto [low, high] = bits();
        return std::bit_cast<Setup>(std::array{low & ~(0xff | square(0) << 32), high & ~(square(1) | square(2) << 32)});
    }

    /// For comparing and hashing.
    [[nodiscard]] std::array<std::uint64_t, 2> bits() const { return std::bit_cast<decltype(bits())>(*this); }

private:
    /// No king castles from there.
    static constexpr Square homeless = Square::d4;

    void drop_idle_home(Color side);

    std::uint8_t count_ = 0;
    ByColor<Square> homes_{homeless, homeless};
    std::array<Man, most_men - 2> men_{};
};

}  // namespace korol::endings
