#include "protocol/boards/svg_board.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

/// On a square of 100 by 100. The details are lines in the colour opposite to the body's.
struct Artwork {
    std::string_view body, details;
};

constexpr ByRole<Artwork> artwork{{{
    {"M50 20a10.5 10.5 0 0 0-6.6 18.7C39 40.5 36 43.5 36 48h7.5C43 60 39 68 32 74c-3 2.5-4 6-4 "
     "10v4h44v-4c0-4-1-7.5-4-10"
     "-7-6-11-14-11.5-26H64c0-4.5-3-7.5-7.4-9.3A10.5 10.5 0 0 0 50 20z",
     ""},
    {"M31 88c0-14 8-21 15-27 3-3 4-7 4-11-4 4-9 5-13 7-2 2-4 6-8 7l-1-5-4 3c-4-1-7-5-6-9 3-7 9-13 12-21 1-3 4-6 "
     "7-8l-1-11 9 8 "
     "5-9 3 10c19 2 28 21 28 66z",
     "M36 36l3-3M23 53l1-1M57 30c11 6 16 24 17 51"},
    {"M50 9.5a4.5 4.5 0 1 0 .01 0zM50 19C40 27 32 36 32 47c0 7 4 12 8 15l-3 9c0 7-8 7-17 9l2 8c10-2 21 0 28-6 7 6 18 4 "
     "28 6l2-8"
     "c-9-2-17-2-17-9l-3-9c4-3 8-8 8-15 0-11-8-20-18-28z",
     "M57 32l-8 15M42 62h16M39 71h22"},
    {"M27 16h10v8h8v-8h10v8h8v-8h10v18l-8 7v27l6 6v5h6v9H23v-9h6v-5l6-6V41l-8-7z",
     "M31 33h38M37 41h26M37 68h26M31 79h38"},
    {"M16 22a4.5 4.5 0 1 0 .01 0zM32 14a4.5 4.5 0 1 0 .01 0zM50 10a4.5 4.5 0 1 0 .01 0zM68 14a4.5 4.5 0 1 0 .01 0z"
     "M84 22a4.5 4.5 0 1 0 .01 0zM27 66 17 31l16 23-1-31 12 29 6-33 6 33 12-29-1 31 16-23-10 35c-3 4-4 7-3 11 2 3 5 6 "
     "5 9"
     "-14 3.5-36 3.5-50 0 0-3 3-6 5-9 1-4 0-7-3-11z",
     "M31 67c12-4 26-4 38 0M33 77c11-3 23-3 34 0"},
    {"M47.5 7h5v6h6v5h-6v10h-5V18h-6v-5h6zM50 57c-4-7-9-14-9-20 0-12 18-12 18 0 0 6-5 13-9 20z"
     "M29 68C20 62 13 55 15 46c3-13 25-15 35 10 10-25 32-23 35-10 2 9-5 16-14 22v17c-10 5-32 5-42 0z",
     "M32 68c10-4 26-4 36 0M32 77c10-4 26-4 36 0M50 57v7"},
}}};

/// Only the marks that a picture uses have a shape.
constexpr EnumArray<Mark, std::string_view, mark_count> mark_shapes{
    "",
    R"(<path d="M4 4h92v92H4z" fill="none" stroke="#111" stroke-width="5"/>)",
    R"(<circle cx="50" cy="50" r="17" fill="#1b6e35" stroke="#fff" stroke-width="4"/>)",
    R"(<circle cx="50" cy="50" r="45" fill="none" stroke="#1b6e35" stroke-width="7"/>)",
    R"(<path d="M32 32l36 36m0-36L32 68" stroke="#fff" stroke-width="15" stroke-linecap="round"/>)"
    R"(<path d="M32 32l36 36m0-36L32 68" stroke="#b3261e" stroke-width="8" stroke-linecap="round"/>)",
    "",
    "",
    "",
    R"(<circle cx="50" cy="50" r="28" fill="#1b6e35" stroke="#fff" stroke-width="4"/>)"
    R"(<path d="M33 50h34M50 33v34" stroke="#fff" stroke-width="9"/>)",
    R"(<path d="M25 25h50v50H25z" fill="#fff" stroke="#1d4f91" stroke-width="5"/>)"
    R"(<path d="M35 42h30M35 58h30" stroke="#1d4f91" stroke-width="8"/>)",
    R"(<path d="M16 24h68L50 84z" fill="#a34700" stroke="#fff" stroke-width="4" stroke-linejoin="round"/>)"
    R"(<path d="M36 44h28" stroke="#fff" stroke-width="9"/>)",
    "",
    "",
    "",
    "",
    "",
    R"(<circle cx="50" cy="50" r="45" fill="none" stroke="#b3261e" stroke-width="6"/>)"};

std::string_view ink(Color side) { return side == Color::white ? "#fff" : "#111"; }

std::string placed(std::string_view id, Square square) {
    return fmt::format(R"(<use xlink:href="#{}" x="{}" y="{}"/>)", id, 100 * file_of(square),
                       700 - 100 * rank_of(square));
}

std::string svg_text(int x, int y, int size, std::string_view fill, auto text) {
    return fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="{}">{}</text>)", x, y, size, fill, text);
}

/// White's count is on a white disc at the lower left, and Black's on a black one at the upper right.
std::string count_badge(Color side, Square square, int count) {
    const int x = 100 * file_of(square) + (side == Color::white ? 19 : 81);
    const int y = 700 - 100 * rank_of(square) + (side == Color::white ? 81 : 19);
    return fmt::format(R"(<circle cx="{}" cy="{}" r="17" fill="{}" stroke="{}" stroke-width="2"/>)", x, y, ink(side),
                       ink(opposite(side))) +
           svg_text(x, y + 10, 28, ink(opposite(side)), count);
}

/// It has a white edge, and stops short of both squares' middles.
std::string arrow_shape(Square from, Square to, Arrow::Kind kind) {
    constexpr EnumArray<Arrow::Kind, std::string_view, 4> paints{
        R"(fill="#1b6e35" stroke="#fff" stroke-width="3")", R"(fill="#b3261e" stroke="#fff" stroke-width="3")",
        R"(fill="#fff" fill-opacity=".6" stroke="#111" stroke-width="4" stroke-dasharray="9 6")",
        R"(fill="#b3261e" fill-opacity=".6")"};
    const int east = 100 * (file_of(to) - file_of(from));
    const int south = 100 * (rank_of(from) - rank_of(to));
    return fmt::format(
        R"x(<path transform="translate({} {}) rotate({:.1f})" d="M28-7H{:.0f}v-15l38 22-38 22v-15H28z" {}/>)x",
        100 * file_of(from) + 50, 750 - 100 * rank_of(from), std::atan2(south, east) * 180 / std::numbers::pi,
        std::hypot(east, south) - 42, paints[kind]);
}

}  // namespace

std::string piece_id(Piece piece) { return fmt::format("{}-{}", name(piece.color), name(piece.role)); }

std::string svg_definitions() {
    std::string svg = "<defs>\n";
    for (const Color side : colors) {
        for (const Role role : roles) {
            svg += fmt::format(R"(<g id="{}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">)"
                               R"(<path d="{}" fill="{}" stroke="#111"/><path d="{}" fill="none" stroke="{}"/></g>)"
                               "\n",
                               piece_id({side, role}), artwork[role].body, ink(side), artwork[role].details,
                               ink(opposite(side)));
        }
    }
    for (std::size_t mark = 0; mark < mark_shapes.values.size(); ++mark) {
        if (!mark_shapes.values[mark].empty())
            svg += fmt::format("<g id=\"mark-{}\">{}</g>\n", mark, mark_shapes.values[mark]);
    }
    return svg + "</defs>\n";
}

std::string svg_board(const Figure& figure, std::string_view title, std::string_view definitions,
                      std::string_view caption) {
    constexpr std::size_t letters_a_line = 40;
    constexpr int line_height = 46;
    const std::vector<std::string> lines = caption.empty() ? std::vector<std::string>{} : wrap(caption, letters_a_line);
    const int height = 870 + (lines.empty() ? 0 : 20) + line_height * static_cast<int>(lines.size());
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="-50 -14 910 {0}" width="455" )"
        R"(height="{1}" role="img" font-family="sans-serif" text-anchor="middle">)"
        "\n<title>{2}</title>\n{3}"
        R"(<path d="M-50-14h910v{0}H-50z" fill="#fff"/><path d="M0 0h800v800H0z" fill="#f7f1e3"/><path fill="#c9b592" d=")",
        height, height / 2, xml_escaped(title), definitions);
    for (const Square square : dark_squares)
        svg += fmt::format("M{} {}h100v100h-100z", 100 * file_of(square), 700 - 100 * rank_of(square));
    svg += R"("/><path d="M-2-2h804v804H-2z" fill="none" stroke="#111" stroke-width="4"/>)"
           "\n";
    const int turned = figure.view == Color::white ? 0 : 7;
    const auto seen = [&](Square square) { return square_at(file_of(square) ^ turned, rank_of(square) ^ turned); };
    for (int line = 0; line < 8; ++line) {
        svg += svg_text(100 * line + 50, 842, 34, "#333", file_letter(line ^ turned)) +
               svg_text(-26, 762 - 100 * line, 34, "#333", rank_digit(line ^ turned));
    }
    svg += fmt::format(R"(<circle cx="832" cy="{}" r="17" fill="{}" stroke="#111" stroke-width="3"/>)"
                       "\n",
                       figure.diagram.turn == figure.view ? 780 : 20, ink(figure.diagram.turn));

    for (const Square square : SquareSet::all()) {
        const Mark mark = figure.marks[square];
        if (const auto piece = figure.diagram.board.at(square)) svg += placed(piece_id(*piece), seen(square));
        if (!mark_shapes[mark].empty()) svg += placed(fmt::format("mark-{}", static_cast<int>(mark)), seen(square));
        for (const Color side : colors) {
            const int count = figure.attackers ? (*figure.attackers)[side][square] : 0;
            if (count > 0) svg += count_badge(side, seen(square), count);
        }
    }
    for (const auto [from, to, kind] : figure.arrows) svg += arrow_shape(seen(from), seen(to), kind);
    for (int y = 856; const std::string& line : lines)
        svg += svg_text(400, y += line_height, 36, "#111", xml_escaped(line));
    return svg + "\n</svg>\n";
}

std::string xml_escaped(std::string_view text) {
    const std::string harmless = printable(text, "\n\t");
    std::string escaped;
    for (std::string_view rest = harmless; !rest.empty();) {
        const std::string_view before = rest;
        const char32_t c = *take_character(rest);
        if (c == U'<' || c == U'>' || c == U'&' || c == U'"' || c == U'\'') {
            escaped += fmt::format("&#{};", static_cast<int>(c));
        } else if (c != U'\ufffe' && c != U'\uffff') {
            escaped += before.substr(0, before.size() - rest.size());
        }
    }
    return escaped;
}

}  // namespace korol
