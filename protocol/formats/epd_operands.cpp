#include "protocol/formats/epd_operands.hpp"

#include <algorithm>

#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr std::string_view epd_escaped = "\\\"\n\r\t";
constexpr std::string_view epd_escapes = "\\\"nrt";

/// Whether a drive's letter and colon, at the start of a word, stand just before this place.
bool follows_drive(std::string_view text, std::size_t at) {
    return at >= 2 && text[at - 1] == ':' && is_letter(text[at - 2]) && (at == 2 || is_blank(text[at - 3]));
}

/// The standard has no escapes, but python-chess and Korol write some. A string that neither could have written, or
/// with a Windows path, has plain backslashes.
bool has_plain_backslashes(std::string_view text) {
    for (std::size_t at = 0; at < text.size() && text[at] != '"'; ++at) {
        if (text[at] != '\\') continue;
        const char next = at + 1 < text.size() ? text[at + 1] : ' ';
        if (epd_escapes.find(next) == std::string_view::npos || (is_letter(next) && follows_drive(text, at)))
            return true;
        ++at;
    }
    return false;
}

/// Takes a string whose opening quote is gone already. Nothing if it is never closed.
std::optional<std::string> take_epd_string(std::string_view& text) {
    const bool has_escapes = !has_plain_backslashes(text);
    std::string value;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (skip(text, "\"")) return value;
        const bool escaped = has_escapes && skip(text, "\\");
        value += escaped ? epd_escaped[epd_escapes.find(text.front())] : text.front();
    }
    return std::nullopt;
}

bool is_epd_number(std::string_view text) {
    // Python reads no longer ones, and "007" is rather a name.
    return is_decimal(text) && text.size() <= 300 && !(text.size() > 1 && text[0] == '0' && is_digit(text[1]));
}

/// SAN or coordinates, without anything that only a lenient reader takes.
bool is_plainly_spelled(std::string_view move) {
    drop_last(move, "+#");
    if (move == "O-O" || move == "O-O-O") return true;
    if (drop_last(move, "QRBNqrbn")) drop_last(move, "=");
    if (!drop_last(move, "12345678") || !drop_last(move, "abcdefgh")) return false;
    for (const std::string_view choices : {"x-", "12345678", "abcdefgh", "KQRBN"}) drop_last(move, choices);
    return move.empty();
}

bool are_legal_moves(std::string_view opcode, std::string_view value, const Diagram& diagram) {
    const bool is_line = opcode == "pv" || opcode == "sv";
    const bool is_choice = opcode == "bm" || opcode == "am";
    if (!is_line && !is_choice && opcode != "pm" && opcode != "sm") return false;
    const std::vector<std::string_view> words = split(value, ' ');
    auto position = Position::from(diagram);
    if (!position || (words.size() > 1 && !is_choice && opcode != "pv")) return false;
    return std::ranges::all_of(words, [&](std::string_view word) {
        const auto pattern = is_plainly_spelled(word) ? read_pattern(word) : std::nullopt;
        const Move move = pattern ? find_move(*position, *pattern) : Move::none();
        if (move && is_line) position->play(move);
        return move != Move::none();
    });
}

}  // namespace

Result<Field> take_operands(std::string_view opcode, std::string_view& text) {
    const std::string_view start = trim_left(text);
    std::string last_string;
    int count = 0;
    int words = 0;
    for (text = start; !text.empty() && text.front() != ';'; text = trim_left(text), ++count) {
        if (!skip(text, "\"")) {
            words += int{!is_epd_number(take_while(text, [](char c) { return !is_blank(c) && c != ';'; }))};
        } else if (auto string = take_epd_string(text)) {
            last_string = std::move(*string);
        } else {
            return fail(say::operand_never_closed(echo(start)));
        }
    }
    if (count == 1 && start.front() == '"') return Field{std::string{opcode}, last_string};
    // Bare words alone are moves, or one text that lacks its quotes.
    const std::string written{trim(start.substr(0, start.size() - text.size()))};
    const bool are_several =
        count > 1 && (words == 0 || written.find(" \"") != std::string::npos || written.front() == '"');
    return Field{std::string{opcode}, written, are_several ? Field::Form::operands : Field::Form::text};
}

bool stands_bare(std::string_view opcode, const Field& field, const Diagram& diagram) {
    // The blank that is written for a NUL could part them otherwise.
    if (field.form == Field::Form::operands) return field.value.find('\0') == std::string::npos;
    const bool holds_text =
        opcode == "id" || (opcode.size() == 2 && (opcode[0] == 'c' || opcode[0] == 'v') && is_digit(opcode[1]));
    return !holds_text &&
           (field.value.empty() || is_epd_number(field.value) || are_legal_moves(opcode, field.value, diagram));
}

std::string epd_string(std::string_view text) {
    std::string string = "\"";
    for (const char c : text) {
        const std::size_t escape = epd_escaped.find(c);
        if (escape != std::string_view::npos) string += '\\';
        string += escape == std::string_view::npos ? c : epd_escapes[escape];
    }
    return string + '"';
}

bool would_pass_for_path(std::string_view text) {
    return text.find(':') != std::string_view::npos &&
           has_plain_backslashes(std::string_view{epd_string(text)}.substr(1));
}

}  // namespace korol
