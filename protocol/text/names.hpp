#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/base/small_list.hpp"
#include "engine/chess/material.hpp"
#include "protocol/text/words.hpp"

// The names in commands, result lines and files. They are the same in every language.

namespace korol {

std::string_view name(Color side);

std::string_view name(Role role);

/// The order in which men are listed.
inline constexpr std::array by_importance{Role::king, Role::queen, Role::rook, Role::bishop, Role::knight, Role::pawn};
/// "KRP".
std::string name(const ByRole<int>& army);
/// "KRPvKR".
std::string name(const Material& material);

constexpr char file_letter(int file) { return static_cast<char>('a' + file); }
constexpr char rank_digit(int rank) { return static_cast<char>('1' + rank); }

inline constexpr auto square_names = [] {
    BySquare<std::array<char, 2>> spelled{};
    for (const Square square : SquareSet::all())
        spelled[square] = {file_letter(file_of(square)), rank_digit(rank_of(square))};
    return spelled;
}();
constexpr std::string_view name(Square square) { return {square_names[square].data(), 2}; }

/// Upper case.
constexpr char letter(Role role) { return "PNBRQK"[index(role)]; }
/// Upper case for White, lower case for Black.
constexpr char letter(Piece piece) { return "PNBRQKpnbrqk"[6 * index(piece.color) + index(piece.role)]; }

inline constexpr auto roles_by_letter = [] {
    std::array<std::optional<Role>, 256> table{};
    for (const Color side : colors) {
        for (const Role role : roles) table[letter({side, role})] = role;
    }
    return table;
}();

// These take any letter case, except where the case is the colour.
[[gnu::always_inline]] constexpr std::optional<Square> to_square(std::string_view text) {
    if (text.size() != 2) return std::nullopt;
    const int file = to_lower(text[0]) - 'a';
    const int rank = text[1] - '1';
    if (file < 0 || file > 7 || rank < 0 || rank > 7) return std::nullopt;
    return square_at(file, rank);
}
/// The same, where a person may have typed it on a Cyrillic keyboard.
std::optional<Square> read_square(std::string_view text);
std::optional<Color> to_color(std::string_view text);
constexpr std::optional<Role> to_role(char letter) { return roles_by_letter[static_cast<unsigned char>(letter)]; }
std::optional<Piece> to_piece(char letter);

/// Sorted as their names are: by file, then rank.
inline SmallList<Square, 64> in_text_order(SquareSet squares) {
    SmallList<Square, 64> sorted;
    for (const Square square : squares.transposed()) sorted.push_back(square_at(rank_of(square), file_of(square)));
    return sorted;
}

/// "a1 b2", or "none".
std::string square_list(SquareSet squares);

}  // namespace korol
