#include "protocol/boards/text_board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/language/phrases/boards.hpp"
#include "protocol/text/environment.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

struct MarkSign {
    char left, right;
    /// From the 256-colour palette, for a light square and a dark one. All are pale, since the men are drawn in black.
    int light, dark;
    const Phrase<>* meaning;
    /// A man to show it with, in the key.
    char example;
};

constexpr EnumArray<Mark, MarkSign, mark_count> signs{{{
    {' ', ' ', 230, 180, nullptr, '.'},
    {'[', ']', 228, 227, &say::marks_subject, 'K'},
    {'(', ')', 157, 114, &say::marks_move, '.'},
    {'<', '>', 157, 114, &say::marks_capture, 'n'},
    {'x', 'x', 217, 210, &say::marks_refused, '.'},
    {'!', '!', 222, 215, &say::marks_attacked, '.'},
    {'+', '+', 153, 117, &say::marks_defended, 'P'},
    {'~', '~', 183, 177, &say::marks_behind_king, '.'},
    {'#', '#', 120, 83, &say::marks_wins, '.'},
    {'=', '=', 153, 117, &say::marks_draws, '.'},
    {'-', '-', 215, 208, &say::marks_loses, '.'},
    {'(', ')', 157, 114, &say::marks_right, '.'},
    {'?', '?', 222, 215, &say::marks_missed, '.'},
    {'x', 'x', 217, 210, &say::marks_wrong, '.'},
    {'*', '*', 153, 117, &say::marks_last_move, '.'},
    {'[', ']', 228, 227, &say::marks_actor, 'N'},
    {'!', '!', 217, 210, &say::marks_target, 'r'},
    {'?', '?', 217, 210, &say::marks_played, '.'},
    {'(', ')', 157, 114, &say::marks_better, '.'},
    {':', ':', 195, 152, &say::marks_zone, '.'},
}}};

std::string_view glyph(Piece piece) {
    constexpr ByColor<ByRole<std::string_view>> glyphs{
        {{{"♙", "♘", "♗", "♖", "♕", "♔"}, {"♟", "♞", "♝", "♜", "♛", "♚"}}}};
    return glyphs[piece.color][piece.role];
}

void append_cell(std::string& out, const MarkSign& sign, std::optional<Piece> piece, bool dark, BoardStyle style) {
    if (style.color) out += fmt::format("\x1b[38;5;16;48;5;{}m", dark ? sign.dark : sign.light);
    out += sign.left;
    if (!piece) {
        out += style.color && sign.left == ' ' && sign.right == ' ' ? ' ' : '.';
    } else if (style.unicode) {
        out += glyph(*piece);
    } else {
        out += letter(*piece);
    }
    out += sign.right;
    if (style.color) out += "\x1b[0m";
}

std::string light_cell(const MarkSign& sign, std::optional<Piece> piece, BoardStyle style) {
    std::string text;
    append_cell(text, sign, piece, false, style);
    return text;
}

MarkSign sign_on(const Figure& figure, Square square) {
    if (!figure.attackers) return signs[figure.marks[square]];
    const auto digit = [&](Color side) { return " 123456789*"[std::min((*figure.attackers)[side][square], 10)]; };
    MarkSign sign = signs[Mark::none];
    sign.left = digit(Color::white);
    sign.right = digit(Color::black);
    return sign;
}

Message key_line(const MarkSign& sign, BoardStyle style) {
    return say::key_line(light_cell(sign, to_piece(sign.example), style), *sign.meaning);
}

Messages key_to(const Figure& figure, BoardStyle style) {
    if (figure.attackers) return {say::counts_heading, say::counts_of_white, say::counts_of_black};
    Messages key;
    for (std::size_t mark = 1; mark < signs.values.size(); ++mark) {
        if (std::ranges::count(figure.marks, static_cast<Mark>(mark)) != 0)
            key.push_back(key_line(signs.values[mark], style));
    }
    return key;
}

}  // namespace

std::vector<std::string> draw_board(const Figure& figure, BoardStyle style, const Language& language) {
    // Without colour to part the squares, two counts side by side would read as one number.
    const std::string_view gap = figure.attackers && !style.color ? " " : "";
    const Messages key = key_to(figure, style);
    std::vector<std::string> lines;
    const int turned = figure.view == Color::white ? 0 : 7;
    for (int row = 7; row >= 0; --row) {
        std::string line{rank_digit(row ^ turned), ' '};
        for (int column = 0; column < 8; ++column) {
            const Square square = square_at(column ^ turned, row ^ turned);
            append_cell(line, sign_on(figure, square), figure.diagram.board.at(square), dark_squares.contains(square),
                        style);
            if (!gap.empty()) line += gap;
        }
        if (lines.size() < key.size()) {
            line += "   ";
            language.append(line, key[lines.size()]);
        }
        lines.emplace_back(trim(line));
    }
    lines.push_back(fmt::format(
        "   {}", fmt::join(std::string_view{turned == 0 ? "abcdefgh" : "hgfedcba"}, fmt::format("  {}", gap))));
    return lines;
}

Messages legend(BoardStyle style) {
    Messages lines;
    for (const Color side : colors) {
        Messages men;
        for (const Role role : roles)
            men.push_back(say::key_to_man(light_cell(signs[Mark::none], Piece{side, role}, style), role));
        lines.push_back(say::key_to_side(side, men));
    }
    for (const MarkSign& sign : std::span{signs.values}.subspan(1)) lines.push_back(key_line(sign, style));
    lines.push_back(key_line({'2', '1', signs[Mark::none].light, 0, &say::marks_counts, '.'}, style));
    return lines;
}

BoardStyle terminal_style(bool ascii) {
    const bool color = environment("NO_COLOR").empty() && environment("TERM") != "dumb";
    const bool has_utf8 = to_lower(locale_for("LC_CTYPE")).find("utf") != std::string::npos;
    return {.color = color, .unicode = color && !ascii && has_utf8};
}

}  // namespace korol
