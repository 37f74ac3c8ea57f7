#pragma once

#include <optional>
#include <string>
#include <string_view>

// What a word of movetext is, apart from any position.

namespace korol {

/// Takes a game's result from the front of the text, however it is spelled, and gives the standard's spelling. "0-0"
/// is left, since it is nearly always castling.
std::optional<std::string_view> take_result(std::string_view& text);
/// The same for a text that is nothing else.
std::optional<std::string_view> read_result(std::string_view text);
/// A shortcut for a decided game's, where it is spelled so.
std::optional<std::string_view> usual_result(std::string_view text);
bool opens_result(std::string_view text);
/// The length of a word without a result that is glued to it, as in "Nc60-1". `text` starts with the word.
std::size_t unglued_length(std::string_view word, std::string_view text);

/// What may be typed against the end of a move.
inline constexpr std::string_view trailing_signs = "!?+-=/~#,.";

/// Judgements, and the marks for a novelty, a diagram and en passant.
bool is_annotation(std::string_view word);
/// Whether an annotation says something, unlike a comma or "e.p.".
bool is_judgement(std::string_view annotation);
/// As `plain_notation`, but a sign such as the plus-minus keeps its meaning: it becomes the standard's numbered glyph,
/// or failing that a comment.
std::string plain_movetext(std::string_view text);
bool is_null_move(std::string_view word);

/// Whether some word was meant as a move, in whatever notation or language.
bool mentions_move(std::string_view text);

/// Whether the text starts with White's first move number and a move, as "1. e4" does.
bool opens_movetext(std::string_view text);

/// Takes `[pgn]` or `[/pgn]`, which forums put round a game.
bool skip_forum_code(std::string_view& text);

}  // namespace korol
