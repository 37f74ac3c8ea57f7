#include "protocol/boards/text_board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/language/phrases/boards.hpp"
#include "protocol/text/environment.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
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
    /// What stands on an empty square, if not the usual dot.
    char middle = 0;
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
    if (!piece && sign.middle != 0) {
        out += sign.middle;
    } else if (!piece) {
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

Message key_line(const MarkSign& sign, BoardStyle style) {
    return say::key_line(light_cell(sign, to_piece(sign.example), style), *sign.meaning);
}

Messages key_to(const Figure& figure, BoardStyle style) {
    Messages key;
    for (std::size_t mark = 1; mark < signs.values.size(); ++mark) {
        if (std::ranges::count(figure.marks, static_cast<Mark>(mark)) != 0)
            key.push_back(key_line(signs.values[mark], style));
    }
    return key;
}

/// The eight ranks, and then the files' letters.
std::vector<std::string> draw_squares(const Figure& figure, BoardStyle style, auto sign_on) {
    std::vector<std::string> lines;
    const int turned = figure.view == Color::white ? 0 : 7;
    for (int row = 7; row >= 0; --row) {
        std::string& line = lines.emplace_back(std::string{rank_digit(row ^ turned), ' '});
        for (int column = 0; column < 8; ++column) {
            const Square square = square_at(column ^ turned, row ^ turned);
            append_cell(line, sign_on(square), figure.diagram.board.at(square), dark_squares.contains(square), style);
        }
    }
    lines.push_back(fmt::format("   {} ", fmt::join(std::string_view{turned == 0 ? "abcdefgh" : "hgfedcba"}, "  ")));
    return lines;
}

/// An attacked square has its count in the middle, or after its man.
MarkSign count_sign(int attackers, bool has_man) {
    if (attackers == 0) return signs[Mark::none];
    MarkSign sign = signs[Mark::attacked];
    sign.left = sign.right = ' ';
    (has_man ? sign.right : sign.middle) = " 123456789*"[std::min(attackers, 10)];
    return sign;
}

/// A board for each side, since two counts on one square would run together.
std::vector<std::string> draw_counts(const Figure& figure, BoardStyle style, const Language& language) {
    constexpr std::size_t board_width = 26;
    const std::string gap(8, ' ');
    ByColor<std::vector<std::string>> boards;
    for (const Color side : colors) {
        boards[side] = draw_squares(figure, style, [&](Square square) {
            return count_sign((*figure.attackers)[side][square], figure.diagram.board.at(square).has_value());
        });
        boards[side].insert(boards[side].begin(), padded("  " + language.words(say::counts_of(side)), board_width));
    }
    std::vector<std::string> lines;
    for (std::size_t row = 0; row < boards[Color::white].size(); ++row)
        lines.push_back(boards[Color::white][row] + gap + boards[Color::black][row]);
    return lines;
}

std::vector<std::string> draw_marks(const Figure& figure, BoardStyle style, const Language& language) {
    std::vector<std::string> lines =
        draw_squares(figure, style, [&](Square square) { return signs[figure.marks[square]]; });
    const Messages key = key_to(figure, style);
    for (std::size_t row = 0; row < std::min(key.size(), lines.size()); ++row)
        lines[row] += "   " + language.words(key[row]);
    return lines;
}

}  // namespace

std::vector<std::string> draw_board(const Figure& figure, BoardStyle style, const Language& language) {
    std::vector<std::string> lines = (figure.attackers ? draw_counts : draw_marks)(figure, style, language);
    for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
    return lines;
}

const Phrase<>& meaning_of(Mark mark) { return *signs[mark].meaning; }

Messages legend(BoardStyle style) {
    Messages lines;
    for (const Color side : colors) {
        Messages men;
        for (const Role role : roles)
            men.push_back(say::key_to_man(light_cell(signs[Mark::none], Piece{side, role}, style), role));
        lines.push_back(say::key_to_side(side, men));
    }
    for (const MarkSign& sign : std::span{signs.values}.subspan(1)) lines.push_back(key_line(sign, style));
    lines.push_back(say::key_line(light_cell(count_sign(2, false), std::nullopt, style), say::marks_counts));
    return lines;
}

BoardStyle terminal_style(bool ascii) {
    const bool color = environment("NO_COLOR").empty() && environment("TERM") != "dumb";
    const bool has_utf8 = to_lower(locale_for("LC_CTYPE")).find("utf") != std::string::npos;
    return {.color = color, .unicode = color && !ascii && has_utf8};
}

}  // namespace korol
