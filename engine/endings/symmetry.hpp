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
        const int file = file_of(square) ^ (mirrors_files ? 7 : 0);
        const int rank = rank_of(square) ^ (mirrors_ranks ? 7 : 0);
        return static_cast<Square>(transposes ? 8 * file + rank : 8 * rank + file);
    }

    constexpr SquareSet operator()(SquareSet squares) const {
        std::uint64_t bits = squares.bits();
        const auto delta_swap = [&bits](std::uint64_t lower, int delta) {
            const std::uint64_t differing = (bits ^ (bits >> delta)) & lower;
            bits ^= differing | (differing << delta);
        };
        if (mirrors_files) {
            delta_swap(0x5555555555555555, 1);
            delta_swap(0x3333333333333333, 2);
            delta_swap(0x0f0f0f0f0f0f0f0f, 4);
        }
        if (mirrors_ranks) bits = __builtin_bswap64(bits);
        if (transposes) {
            delta_swap(0x00aa00aa00aa00aa, 7);
            delta_swap(0x0000cccc0000cccc, 14);
            delta_swap(0x00000000f0f0f0f0, 28);
        }
        return SquareSet{bits};
    }
};

}  // namespace korol::endings
