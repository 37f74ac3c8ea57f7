#pragma once

#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <iterator>

#include "engine/chess/square.hpp"

namespace korol {

/// A bitboard. It iterates from a1 along the ranks to h8.
class SquareSet {
public:
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = Square;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Square;

        constexpr explicit Iterator(std::uint64_t rest) : rest_(rest) {}
        constexpr Square operator*() const { return SquareSet{rest_}.first(); }
        constexpr Iterator& operator++() {
            rest_ &= rest_ - 1;
            return *this;
        }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t rest_;
    };

    constexpr SquareSet() = default;
    constexpr explicit SquareSet(std::uint64_t bits) : bits_(bits) {}
    constexpr explicit SquareSet(Square square) : bits_(std::uint64_t{1} << index(square)) {}

    static constexpr SquareSet all() { return ~SquareSet{}; }
    static constexpr SquareSet file(int file) { return SquareSet{std::uint64_t{0x0101010101010101} << file}; }
    static constexpr SquareSet rank(int rank) { return SquareSet{std::uint64_t{0xff} << (8 * rank)}; }
    /// The rank as `side` counts it, from its own back rank.
    static constexpr SquareSet rank(Color side, int rank) { return SquareSet::rank(rank ^ (7 * index(side))); }

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
    [[nodiscard]] constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
    [[nodiscard]] constexpr bool single() const { return any() && !several(); }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr bool contains(Square square) const { return ((bits_ >> index(square)) & 1) != 0; }
    [[nodiscard]] constexpr bool meets(SquareSet other) const { return (bits_ & other.bits_) != 0; }

    [[nodiscard]] constexpr Square first() const {
        assert(any());
        return static_cast<Square>(__builtin_ctzll(bits_));
    }
    [[nodiscard]] constexpr Square last() const {
        assert(any());
        return static_cast<Square>(63 - __builtin_clzll(bits_));
    }

    [[nodiscard]] constexpr SquareSet east() const { return SquareSet{bits_ << 1} - file(0); }
    [[nodiscard]] constexpr SquareSet west() const { return SquareSet{bits_ >> 1} - file(7); }
    [[nodiscard]] constexpr SquareSet beside() const { return east() | west(); }
    [[nodiscard]] constexpr SquareSet forward(Color side) const {
        return SquareSet{side == Color::white ? bits_ << 8 : bits_ >> 8};
    }
    [[nodiscard]] constexpr SquareSet backward(Color side) const { return forward(opposite(side)); }

    /// Every square that lies ahead of one of these on its file.
    [[nodiscard]] constexpr SquareSet ahead(Color side) const {
        std::uint64_t span = forward(side).bits_;
        for (const int shift : {8, 16, 32}) span |= side == Color::white ? span << shift : span >> shift;
        return SquareSet{span};
    }

    /// Or else none, without a branch.
    [[nodiscard]] constexpr SquareSet only_if(bool condition) const {
        return SquareSet{bits_ & -std::uint64_t{condition}};
    }

    /// With the first rank for the last.
    [[nodiscard]] constexpr SquareSet flipped() const { return SquareSet{__builtin_bswap64(bits_)}; }

    /// With files for ranks: mirrored in the diagonal from a1 to h8, by swapping ever smaller blocks.
    [[nodiscard]] constexpr SquareSet transposed() const {
        const auto swapped = [](std::uint64_t bits, std::uint64_t blocks, int shift) {
            const std::uint64_t differing = blocks & (bits ^ (bits << shift));
            return bits ^ differing ^ (differing >> shift);
        };
        const std::uint64_t quarters = swapped(bits_, 0x0f0f0f0f00000000, 28);
        return SquareSet{swapped(swapped(quarters, 0x3333000033330000, 14), 0x5500550055005500, 7)};
    }

    constexpr SquareSet operator~() const { return SquareSet{~bits_}; }
    constexpr SquareSet operator&(SquareSet other) const { return SquareSet{bits_ & other.bits_}; }
    constexpr SquareSet operator|(SquareSet other) const { return SquareSet{bits_ | other.bits_}; }
    constexpr SquareSet operator^(SquareSet other) const { return SquareSet{bits_ ^ other.bits_}; }
    constexpr SquareSet operator-(SquareSet other) const { return SquareSet{bits_ & ~other.bits_}; }
    constexpr SquareSet operator&(Square square) const { return *this & SquareSet{square}; }
    constexpr SquareSet operator|(Square square) const { return *this | SquareSet{square}; }
    constexpr SquareSet operator-(Square square) const { return *this - SquareSet{square}; }
    constexpr SquareSet& operator&=(auto other) { return *this = *this & other; }
    constexpr SquareSet& operator|=(auto other) { return *this = *this | other; }
    constexpr SquareSet& operator^=(SquareSet other) { return *this = *this ^ other; }
    constexpr SquareSet& operator-=(auto other) { return *this = *this - other; }
    constexpr bool operator==(const SquareSet&) const = default;

    [[nodiscard]] constexpr Iterator begin() const { return Iterator{bits_}; }
    [[nodiscard]] static constexpr Iterator end() { return Iterator{0}; }

private:
    std::uint64_t bits_ = 0;
};

constexpr SquareSet operator|(Square a, Square b) { return SquareSet{a} | b; }

inline constexpr SquareSet dark_squares{std::uint64_t{0xaa55aa55aa55aa55}};
inline constexpr SquareSet back_ranks = SquareSet::rank(0) | SquareSet::rank(7);

/// The squares of the same colour as this one.
constexpr SquareSet shade_of(Square square) { return dark_squares.contains(square) ? dark_squares : ~dark_squares; }

}  // namespace korol
