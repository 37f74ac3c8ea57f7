#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/chess/piece.hpp"

namespace korol {

// clang-format off
enum class Square : std::uint8_t {
    a1, b1, c1, d1, e1, f1, g1, h1,
    a2, b2, c2, d2, e2, f2, g2, h2,
    a3, b3, c3, d3, e3, f3, g3, h3,
    a4, b4, c4, d4, e4, f4, g4, h4,
    a5, b5, c5, d5, e5, f5, g5, h5,
    a6, b6, c6, d6, e6, f6, g6, h6,
    a7, b7, c7, d7, e7, f7, g7, h7,
    a8, b8, c8, d8, e8, f8, g8, h8,
};
// clang-format on

template <class Value>
using BySquare = EnumArray<Square, Value, 64>;

// Files and ranks count from 0.
constexpr int index(Square square) { return static_cast<int>(square); }
constexpr int file_of(Square square) { return index(square) & 7; }
constexpr int rank_of(Square square) { return index(square) >> 3; }
constexpr Square square_at(int file, int rank) { return static_cast<Square>(rank * 8 + file); }
constexpr Square operator+(Square square, int step) { return static_cast<Square>(index(square) + step); }
constexpr Square operator-(Square square, int step) { return square + -step; }

/// The square as `side` sees it: Black's e8 is White's e1. It is its own inverse.
constexpr Square relative(Color side, Square square) { return static_cast<Square>(index(square) ^ (index(side) * 56)); }
constexpr int relative_rank(Color side, Square square) { return rank_of(relative(side, square)); }
constexpr int forward_step(Color side) { return side == Color::white ? 8 : -8; }

constexpr int gap(int a, int b) { return a > b ? a - b : b - a; }

/// In king steps.
constexpr int distance(Square a, Square b) {
    return std::max(gap(file_of(a), file_of(b)), gap(rank_of(a), rank_of(b)));
}

}  // namespace korol
