#include "protocol/text/names.hpp"

#include <algorithm>

#include "protocol/text/letters.hpp"
#include "protocol/text/words.hpp"

namespace korol {

std::string_view name(Color side) { return side == Color::white ? "white" : "black"; }

std::string_view name(Role role) {
    constexpr ByRole<std::string_view> spelled{"pawn", "knight", "bishop", "rook", "queen", "king"};
    return spelled[role];
}

std::string name(const ByRole<int>& army) {
    std::string letters;
    for (const Role role : by_importance) letters.append(army[role], letter(role));
    return letters;
}

std::string name(const Material& material) { return name(material[Color::white]) + 'v' + name(material[Color::black]); }

std::optional<Square> read_square(std::string_view text) {
    return text.size() == 3 ? to_square(with_latin_twins(text)) : to_square(text);
}

std::optional<Color> to_color(std::string_view text) {
    if (text.empty()) return std::nullopt;
    const char initial = to_lower(text.front());
    const Color side = initial == 'w' ? Color::white : Color::black;
    const bool fits = text.size() == 1 ? initial == name(side).front() : same_word(text, name(side));
    return fits ? std::optional{side} : std::nullopt;
}

std::optional<Piece> to_piece(char letter) {
    const auto role = to_role(letter);
    if (!role) return std::nullopt;
    return Piece{is_upper(letter) ? Color::white : Color::black, *role};
}

std::string square_list(SquareSet squares) {
    if (squares.empty()) return "none";
    std::string list(3 * squares.size(), ' ');
    char* next = list.data();
    for (const Square square : in_text_order(squares)) next = std::ranges::copy(name(square), next).out + 1;
    list.pop_back();
    return list;
}

}  // namespace korol
