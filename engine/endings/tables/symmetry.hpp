#pragma once

#include "engine/chess/square_set.hpp"

namespace korol::endings {

/// The squares that every other can be turned or mirrored into: a1 to d1 to d4.
inline constexpr SquareSet triangle{std::uint64_t{0x080c0e0f}};

/// One of the eight ways to turn or mirror the board. Its parts apply in this order.
struct Symmetry {
    bool mirrors_files = false, mirrors_ranks = false;
    /// Swaps files and ranks.
    bool transposes = false;

    static constexpr Symmetry into_triangle(Square square) {
        Symmetry symmetry{file_of(square) > 3, rank_of(square) > 3};
        symmetry.transposes = rank_of(symmetry(square)) > file_of(symmetry(square));
        return symmetry;
    }

    [[nodiscard]] constexpr Symmetry inverse() const {
        return transposes ? Symmetry{mirrors_ranks, mirrors_files, true} : *this;
    }

    constexpr Square operator()(Square square) const {
        const int mirrored = index(square) ^ (7 * int{mirrors_files} + 56 * int{mirrors_ranks});
        return static_cast<Square>(transposes ? (mirrored >> 3 | mirrored << 3) & 63 : mirrored);
    }

    constexpr bool operator==(const Symmetry&) const = default;
};

}  // namespace korol::endings
