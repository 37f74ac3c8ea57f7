#pragma once

#include <algorithm>
#include <bit>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/enum_array.hpp"

#include "protocol/text/byte_block.hpp"

namespace korol {

// Letter case and blanks are those of ASCII, whatever the locale.
constexpr bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c + ('a' - 'A')) : c; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }
constexpr char to_upper(char c) { return is_letter(c) ? static_cast<char>(to_lower(c) - ('a' - 'A')) : c; }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

std::string to_lower(std::string_view text);
/// Unless it is a question.
std::string with_full_stop(std::string text);
constexpr bool same_word(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return to_lower(x) == to_lower(y); });
}

/// The value that has this name, in any letter case.
template <class Enum, std::size_t Size>
std::optional<Enum> named(const EnumArray<Enum, std::string_view, Size>& table, std::string_view word) {
    const auto found = std::ranges::find_if(table, [&](std::string_view name) { return same_word(name, word); });
    return found == table.end() ? std::nullopt : std::optional{static_cast<Enum>(found - table.begin())};
}

constexpr std::string_view trim_left(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    return text;
}

constexpr std::string_view trim(std::string_view text) {
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return trim_left(text);
}

/// Removes `prefix` from `text` if it is there.
[[gnu::always_inline]] constexpr bool skip(std::string_view& text, std::string_view prefix) {
    // Prefixes are a few characters long, so a loop beats the library's call to memcmp.
    if (text.size() < prefix.size()) return false;
    for (std::size_t i = 0; i < prefix.size(); ++i) {
        if (text[i] != prefix[i]) return false;
    }
    text.remove_prefix(prefix.size());
    return true;
}

/// Removes the last character if it is one of `choices`.
[[gnu::always_inline]] constexpr bool drop_last(std::string_view& text, std::string_view choices) {
    bool found = false;
    for (const char choice : choices) found |= !text.empty() && text.back() == choice;
    text.remove_suffix(found ? 1 : 0);
    return found;
}

/// The offset of the first of either character, or else the size.
[[gnu::always_inline]] inline std::size_t find_either(std::string_view text, char one, char other) {
    std::size_t at = 0;
    for (; at + ByteBlock::size <= text.size(); at += ByteBlock::size) {
        const ByteBlock block{text.data() + at};
        if (const unsigned found = block.among(one, other)) return at + std::countr_zero(found);
    }
    while (at < text.size() && text[at] != one && text[at] != other) ++at;
    return at;
}

/// Removes and returns the leading characters that pass the test.
template <class Test>
[[gnu::always_inline]] constexpr std::string_view take_while(std::string_view& text, Test test) {
    std::size_t length = 0;
    while (length < text.size() && test(text[length])) ++length;
    const std::string_view taken{text.begin(), text.begin() + length};
    text.remove_prefix(length);
    return taken;
}

/// Removes and returns the next word. It is empty at the end of the text.
constexpr std::string_view take_word(std::string_view& text) {
    text = trim_left(text);
    return take_while(text, [](char c) { return !is_blank(c); });
}

constexpr std::string_view first_word(std::string_view text) { return take_word(text); }

/// Removes and returns the next line, without its ending.
constexpr std::string_view take_line(std::string_view& text) {
    const std::string_view line = take_while(text, [](char c) { return c != '\n' && c != '\r'; });
    skip(text, "\r");
    skip(text, "\n");
    return line;
}

constexpr std::string_view first_line(std::string_view text) { return take_line(text); }

/// Whether the name is one of those in lower case, apart from its letter case, blanks, hyphens and underscores.
bool is_spelled_as(std::string_view name, std::initializer_list<std::string_view> spellings);

std::vector<std::string_view> split_words(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

/// Nothing unless all of the text is a number that fits.
template <class Number>
std::optional<Number> to_number(std::string_view text, int base = 10) {
    Number number{};
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number, base);
    return error == std::errc{} && end == last ? std::optional{number} : std::nullopt;
}

/// Digits, perhaps with a sign and a point.
bool is_decimal(std::string_view text);

/// The known word that is a slip of the finger away from `word`, if there is one.
std::optional<std::string_view> nearest_word(std::string_view word, const std::vector<std::string_view>& known);

/// The width of a column of ASCII text.
template <class Rows, class Row, class Text>
std::size_t longest(const Rows& rows, Text Row::* column) {
    std::size_t width = 0;
    for (const Row& row : rows) width = std::max(width, (row.*column).size());
    return width;
}

}  // namespace korol
