#pragma once

#include <array>
#include <cstdint>

#include "engine/base/enum_array.hpp"

namespace korol {

enum class Color : std::uint8_t { white, black };
enum class Role : std::uint8_t { pawn, knight, bishop, rook, queen, king };

inline constexpr std::array colors{Color::white, Color::black};
inline constexpr std::array roles{Role::pawn, Role::knight, Role::bishop, Role::rook, Role::queen, Role::king};
inline constexpr std::array promotion_roles{Role::queen, Role::rook, Role::bishop, Role::knight};

template <class Value>
using ByColor = EnumArray<Color, Value, 2>;
template <class Value>
using ByRole = EnumArray<Role, Value, 6>;

constexpr int index(Color color) { return static_cast<int>(color); }
constexpr int index(Role role) { return static_cast<int>(role); }
constexpr Color opposite(Color color) { return static_cast<Color>(index(color) ^ 1); }

constexpr bool slides_diagonally(Role role) { return role == Role::bishop || role == Role::queen; }
constexpr bool slides_straight(Role role) { return role == Role::rook || role == Role::queen; }

/// How many of each man a side starts with.
inline constexpr ByRole<int> standard_set{8, 2, 2, 2, 1, 1};
/// The values that players learn.
inline constexpr ByRole<int> points{1, 3, 3, 5, 9, 0};

struct Piece {
    Color color;
    Role role;

    constexpr bool operator==(const Piece&) const = default;
};

}  // namespace korol
