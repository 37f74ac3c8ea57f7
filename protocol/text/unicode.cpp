#include "protocol/text/unicode.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <numeric>

#include "protocol/text/words.hpp"

namespace korol {
namespace {

std::string spelled_out(std::optional<char32_t> character, std::string_view bytes) {
    if (character && *character >= 0x80) return fmt::format("\\u{:04x}", static_cast<unsigned>(*character));
    return fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes.front()));
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    std::string_view rest = text;
    for (; count > 0 && !rest.empty(); --count) take_character(rest);
    return text.substr(0, text.size() - rest.size());
}

std::optional<std::string_view> plain_form(char32_t c) {
    constexpr std::array<std::string_view, 6> figurines{"K", "Q", "R", "B", "N", ""};
    if (c >= U'\u2654' && c <= U'\u265f') return figurines[(c - U'\u2654') % 6];
    if (c == U'\u00a0' || (c >= U'\u2000' && c <= U'\u200a') || c == U'\u202f' || c == U'\u3000') return " ";
    if ((c >= U'\u200b' && c <= U'\u200f') || c == U'\u2060' || c == U'\ufeff' || c == U'\ufe0e' || c == U'\ufe0f')
        return "";
    if ((c >= U'\u2010' && c <= U'\u2015') || c == U'\u2212') return "-";
    if ((c >= U'\u201c' && c <= U'\u201f') || c == U'\u00ab' || c == U'\u00bb') return "\"";
    if (c == U'\u2018' || c == U'\u2019') return "'";
    if (c == U'\u00d7') return "x";
    if (c == U'\u00bd') return "1/2";
    if (c == U'\u2026') return "...";
    if (c == U'\u00b1' || c == U'\u2020' || c == U'\u2021' || (c >= U'\u203c' && c <= U'\u2bff')) return "!";
    return std::nullopt;
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
    namespace utf = boost::locale::utf;
    const char* next = text.data();
    const utf::code_point character = utf::utf_traits<char>::decode(next, text.data() + text.size());
    const bool valid = character != utf::illegal && character != utf::incomplete;
    text.remove_prefix(valid ? next - text.data() : 1);
    return valid ? std::optional<char32_t>{character} : std::nullopt;
}

std::string to_utf8(char32_t character) {
    std::string bytes;
    boost::locale::utf::utf_traits<char>::encode(character, std::back_inserter(bytes));
    return bytes;
}

bool is_utf8(std::string_view text) {
    // Nearly all text is ASCII, which a loop without a branch tells at once.
    if (is_ascii(std::reduce(text.begin(), text.end(), char{}, std::bit_or<char>{}))) return true;
    while (!text.empty()) {
        if (!take_character(text)) return false;
    }
    return true;
}

std::size_t width_of(std::string_view text) {
    std::size_t width = 0;
    for (; !text.empty(); ++width) take_character(text);
    return width;
}

std::string padded(std::string text, std::size_t width) {
    text.append(width - std::min(width, width_of(text)), ' ');
    return text;
}

std::vector<std::string> wrap(std::string_view text, std::size_t width) {
    std::vector<std::string> lines;
    for (std::size_t end = 0; (end = first_characters(text, width).size()) < text.size();) {
        std::size_t cut = text.rfind(' ', end);
        if (cut == std::string_view::npos || trim(text.substr(0, cut)).empty()) cut = text.find(' ', end);
        if (cut == std::string_view::npos) break;
        lines.emplace_back(text.substr(0, cut));
        text = trim_left(text.substr(cut));
    }
    lines.emplace_back(text);
    return lines;
}

char32_t lower_case(char32_t character) { return utf8proc_tolower(static_cast<std::int32_t>(character)); }

std::u32string folded(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) characters += lower_case(take_character(text).value_or(U'\ufffd'));
    return characters;
}

std::string capitalised(std::string text) {
    std::string_view rest = text;
    const auto first = rest.empty() ? std::nullopt : take_character(rest);
    if (first) text.replace(0, text.size() - rest.size(), to_utf8(utf8proc_toupper(static_cast<std::int32_t>(*first))));
    return text;
}

std::string printable(std::string_view text, std::string_view kept) {
    return rewrite(text, [&](std::optional<char32_t> c, std::string_view bytes) {
        const bool harmless = c && (!is_control(*c) || kept.find(bytes) != std::string_view::npos);
        return harmless ? std::string{bytes} : spelled_out(c, bytes);
    });
}

std::string ascii_only(std::string_view text) {
    return rewrite(text, [](std::optional<char32_t> c, std::string_view bytes) {
        return c && *c < 0x80 && !is_control(*c) ? std::string{bytes} : spelled_out(c, bytes);
    });
}

std::string echo(std::string_view input, std::size_t limit) {
    const std::string_view start = first_characters(input, limit);
    std::string shown = printable(start);
    std::ranges::replace(shown, '"', '\'');
    return fmt::format("\"{}{}\"", shown, start.size() == input.size() ? "" : "...");
}

std::string json_string(std::string_view text) {
    // Unlike a JSON library, this also escapes the controls above ASCII, which some terminals obey.
    const auto escape = [](std::optional<char32_t> c, std::string_view bytes) -> std::string {
        if (c == U'"' || c == U'\\') return fmt::format("\\{}", bytes);
        if (c == U'\n') return "\\n";
        if (c == U'\t') return "\\t";
        if (c && (is_control(*c) || c == U'\ufeff')) return fmt::format("\\u{:04x}", static_cast<unsigned>(*c));
        return std::string{bytes};
    };
    return '"' + rewrite(text, escape) + '"';
}

std::string plain_notation(std::string_view text) {
    return rewrite(text, [](std::optional<char32_t> c, std::string_view bytes) {
        return c ? plain_form(*c).value_or(bytes) : bytes;
    });
}

}  // namespace korol
