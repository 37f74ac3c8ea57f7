#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace korol {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Removes and returns the first character of UTF-8 text. Where that is not UTF-8, removes one byte.
std::optional<char32_t> take_character(std::string_view& text);

/// Rewrites text character by character. `respell` gets the character, if it is one, and its bytes.
template <class Respell>
std::string rewrite(std::string_view text, Respell respell) {
    std::string result;
    while (!text.empty()) {
        const std::string_view before = text;
        const auto character = take_character(text);
        result += respell(character, before.substr(0, before.size() - text.size()));
    }
    return result;
}

std::string to_utf8(char32_t character);
bool is_utf8(std::string_view text);
/// In characters.
std::size_t width_of(std::string_view text);
/// Adds blanks, up to that width.
std::string padded(std::string text, std::size_t width);
/// Breaks text between words, so that no line is wider than `width` unless one word is.
std::vector<std::string> wrap(std::string_view text, std::size_t width);

// Letter case in any alphabet, whatever the locale.
char32_t lower_case(char32_t character);
/// For comparing in any letter case.
std::u32string folded(std::string_view text);
std::string capitalised(std::string text);

constexpr bool is_control(char32_t c) { return c < 0x20 || (c >= 0x7f && c < 0xa0); }

/// Text that can do nothing to a terminal: control characters, except those in `kept`, and stray bytes are spelled out.
std::string printable(std::string_view text, std::string_view kept = {});

/// Printable ASCII, with all else spelled out.
std::string ascii_only(std::string_view text);

/// Echoes input in a message: in double quotes, printable and cut short.
std::string echo(std::string_view input, std::size_t limit = 40);

/// A JSON string. Requires UTF-8.
std::string json_string(std::string_view text);

/// Undoes what word processors do to chess notation: typographic blanks, dashes and quotes, figurines, the half
/// sign. Judgement signs such as the plus-minus become "!". Anything else is left as it is.
std::string plain_notation(std::string_view text);

}  // namespace korol
