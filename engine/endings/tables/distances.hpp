#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "engine/endings/tables/symmetry.hpp"

namespace korol::endings {

/// A number of plies for each square of Black's king. All 64 are worked on at once.
class Distances {
public:
    /// `none` stands for an illegal position or move, so that it never is the longest.
    static constexpr std::uint8_t none = 0, never = 255;

    /// It leaves the numbers open, so that a page costs nothing until it is filled.
    Distances() {}  // NOLINT(modernize-use-equals-default): a defaulted one would let a vector zero them.
    explicit Distances(std::uint8_t everywhere) { plies_.fill(everywhere); }

    [[nodiscard]] std::uint8_t operator[](Square square) const { return plies_[index(square)]; }
    std::uint8_t& operator[](Square square) { return plies_[index(square)]; }
    bool operator==(const Distances&) const = default;

    [[nodiscard]] SquareSet up_to(std::uint8_t limit) const {
        return where([&](Bytes a) { return Bytes(a <= limit); });
    }
    [[nodiscard]] SquareSet equal_to(std::uint8_t plies) const {
        return where([&](Bytes a) { return Bytes(a == plies); });
    }
    [[nodiscard]] SquareSet finite() const { return up_to(never - 1); }

    /// With `none`, or with `never`, on all other squares.
    [[nodiscard]] Distances only_on(SquareSet squares) const { return shorter(*this, never_on(squares)); }
    [[nodiscard]] Distances never_off(SquareSet squares) const { return longer(*this, never_on(~squares)); }

    /// `never` stays.
    [[nodiscard]] Distances plus_one() const {
        return mapped([](Bytes a) { return a - Bytes(a != never); });
    }
    /// Before and after a move of Black's. An illegal one stays `none` in the first, and is `never` in the second.
    [[nodiscard]] Distances before_move() const {
        return mapped([](Bytes a) { return a - Bytes((a != never) & (a != none)); });
    }
    [[nodiscard]] Distances after_move() const {
        return mapped([](Bytes a) { return a + Bytes(a != never); });
    }

    /// With `none` in the place of `never`.
    [[nodiscard]] Distances wins_only() const {
        return mapped([](Bytes a) { return a & Bytes(a != never); });
    }
    /// With the other's numbers in the place of `none`.
    [[nodiscard]] Distances filled_from(const Distances& other) const {
        return combined(*this, other, [](Bytes a, Bytes b) { return a | (b & Bytes(a == none)); });
    }

    friend Distances shorter(const Distances& first, const Distances& second) {
        return combined(first, second, [](Bytes a, Bytes b) { return a < b ? a : b; });
    }
    friend Distances longer(const Distances& first, const Distances& second) {
        return combined(first, second, [](Bytes a, Bytes b) { return a > b ? a : b; });
    }

    /// For each square, the longest of those that are a king's step away.
    [[nodiscard]] Distances longest_around() const {
        const Distances beside = longer(mapped([](Bytes a) { return Bytes(Pair(a) << 8); }),
                                        mapped([](Bytes a) { return Bytes(Pair(a) >> 8); }));
        const Distances wide = longer(beside, *this);
        Distances above{none};
        Distances below{none};
        std::copy(wide.plies_.begin() + 8, wide.plies_.end(), above.plies_.begin());
        std::copy(wide.plies_.begin(), wide.plies_.end() - 8, below.plies_.begin() + 8);
        return longer(beside, longer(above, below));
    }

    [[nodiscard]] Distances image(Symmetry symmetry) const {
        auto ranks = std::bit_cast<Ranks>(plies_);
        if (symmetry.mirrors_files)
            for (std::uint64_t& rank : ranks) rank = __builtin_bswap64(rank);
        if (symmetry.mirrors_ranks) std::ranges::reverse(ranks);
        if (symmetry.transposes) {
            swap_corners<4>(ranks, 0x00000000ffffffff);
            swap_corners<2>(ranks, 0x0000ffff0000ffff);
            swap_corners<1>(ranks, 0x00ff00ff00ff00ff);
        }
        return std::bit_cast<Distances>(ranks);
    }

private:
    static_assert(std::endian::native == std::endian::little);
    using Ranks = std::array<std::uint64_t, 8>;
    // Two ranks, which every processor takes at once.
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
    using Pair = std::uint64_t __attribute__((vector_size(16)));

    static Distances combined(const Distances& first, const Distances& second, auto combine) {
        Distances result;
        for (std::size_t at = 0; at < 64; at += sizeof(Bytes)) {
            Bytes a;
            Bytes b;
            std::memcpy(&a, &first.plies_[at], sizeof a);
            std::memcpy(&b, &second.plies_[at], sizeof b);
            a = combine(a, b);
            std::memcpy(&result.plies_[at], &a, sizeof a);
        }
        return result;
    }

    [[nodiscard]] Distances mapped(auto map) const {
        return combined(*this, *this, [&](Bytes a, Bytes /*same*/) { return map(a); });
    }

    [[nodiscard]] SquareSet where(auto holds) const {
        std::uint64_t bits = 0;
        // The product gathers one bit of each byte into the top byte.
        for (const std::uint64_t rank : std::bit_cast<Ranks>(mapped(holds)))
            bits = bits >> 8 | ((rank & 0x8080808080808080) * 0x0002040810204081 & 0xff00000000000000);
        return SquareSet{bits};
    }

    static Distances never_on(SquareSet squares) {
        static constexpr auto spread = [] {
            std::array<std::uint64_t, 256> ranks{};
            for (std::size_t files = 1; files < 256; ++files) ranks[files] = ranks[files / 2] << 8 | files % 2 * never;
            return ranks;
        }();
        Distances result;
        for (std::size_t at = 0; at < 64; at += sizeof(Pair)) {
            const Pair pair{spread[squares.bits() >> at & 255], spread[squares.bits() >> (at + 8) & 255]};
            std::memcpy(&result.plies_[at], &pair, sizeof pair);
        }
        return result;
    }

    /// One step of a transposition: in each square of twice that width, two opposite corners change places.
    template <std::size_t Width>
    static void swap_corners(Ranks& ranks, std::uint64_t left) {
        for (std::size_t rank = 0; rank < 8; ++rank) {
            if ((rank & Width) != 0) continue;
            const std::uint64_t differing = (ranks[rank] >> 8 * Width ^ ranks[rank + Width]) & left;
            ranks[rank] ^= differing << 8 * Width;
            ranks[rank + Width] ^= differing;
        }
    }

    alignas(64) std::array<std::uint8_t, 64> plies_;
};

}  // namespace korol::endings
