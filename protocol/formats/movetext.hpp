#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "engine/chess/position.hpp"

namespace korol {

/// A judgement as it was written: "!?", "$14" or "+-".
struct Sign {
    std::string text;

    bool operator==(const Sign&) const = default;
};

struct Comment {
    /// What opens it. The other two run to the end of their line.
    enum class Form : char { braces = '{', semicolon = ';', escape = '%' };

    /// With every blank and line break.
    std::string text;
    Form form = Form::braces;

    bool operator==(const Comment&) const = default;
};

/// A variation stands in for the move before it.
enum class Variation : std::uint8_t { start, end };

/// A game's moves and all that is said of them, in the order of PGN. A list, unlike a tree, takes no recursion however
/// deep the variations go. Every move is legal or `Move::none()`, and every variation follows a move and has one.
using MovetextElement = std::variant<Move, Sign, Comment, Variation>;
using Movetext = std::vector<MovetextElement>;

std::vector<Move> main_line_of(const Movetext& movetext);

/// What comes before the first move, and then each move of the main line with all that follows it up to the next.
std::vector<Movetext> split_at_moves(const Movetext& movetext);

/// What is said of each move of the main line, trimmed. Several comments are joined by a blank.
std::vector<std::string> comments_on_main_line(const Movetext& movetext);

/// The value of a command in a comment, as in "[%clk 0:03:00]".
std::optional<std::string_view> embedded_command(std::string_view comment, std::string_view name);

/// The comment without its commands, on one line.
std::string prose_of(std::string_view comment);

/// Any text as a comment, in lines that fit. It can neither end the comment nor start a command in it.
Comment prose_comment(std::string text);

/// Puts the comment at each of the main line's positions that so many plies lead to, and at no other. They must be in
/// order.
Movetext with_comment_at(const Movetext& movetext, std::span<const std::size_t> plies, const Comment& comment);

/// The game of these moves, with all that was said up to the first that differs.
Movetext with_main_line(const Movetext& movetext, std::span<const Move> moves);

/// As PGN, ending in the result. Lines are broken between words, but never within a comment.
std::string to_pgn(const Diagram& start, const Movetext& movetext, std::string_view result);

}  // namespace korol
