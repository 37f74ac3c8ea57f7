#include "protocol/formats/pgn/words.hpp"

#include <array>

#include "protocol/formats/pgn/tags.hpp"
#include "protocol/notation/move_pattern.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// One side's score, in half points.
[[gnu::always_inline]] inline std::optional<int> take_score(std::string_view& text) {
    if (skip(text, "1/2") || skip(text, "0.5") || skip(text, "0,5") || skip(text, ".5")) return 1;
    if (skip(text, "1")) return 2;
    return skip(text, "0") ? std::optional{0} : std::nullopt;
}

}  // namespace

std::optional<std::string_view> take_result(std::string_view& text) {
    static constexpr std::array<std::array<std::string_view, 3>, 3> by_scores{
        {{"", "0-1/2", "0-1"}, {"1/2-0", "1/2-1/2", ""}, {"1-0", "", ""}}};
    std::string_view rest = text;
    const auto white = take_score(rest);
    rest = trim_left(rest);
    if (white && (skip(rest, "-") || skip(rest, ":"))) {
        rest = trim_left(rest);
        if (const auto black = take_score(rest); black && !by_scores[*white][*black].empty()) {
            text = rest;
            return by_scores[*white][*black];
        }
    }
    static constexpr std::array<std::array<std::string_view, 2>, 6> signs{
        {{"*", "*"}, {"1/2", "1/2-1/2"}, {"+:-", "1-0"}, {"-:+", "0-1"}, {"-:-", "0-0"}, {"0:0", "0-0"}}};
    for (const auto& [sign, meaning] : signs) {
        if (skip(text, sign)) return meaning;
    }
    return std::nullopt;
}

std::optional<std::string_view> usual_result(std::string_view text) {
    for (const std::string_view result : {"1-0", "0-1", "1/2-1/2"}) {
        if (text == result) return result;
    }
    return std::nullopt;
}

std::optional<std::string_view> read_result(std::string_view text) {
    if (const auto usual = usual_result(text)) return usual;
    const auto result = take_result(text);
    return text.empty() ? result : std::nullopt;
}

bool opens_result(std::string_view text) { return take_result(text).has_value(); }

std::size_t unglued_length(std::string_view word, std::string_view text) {
    if (word.find_first_of("-/:") == std::string_view::npos) return word.size();
    for (std::size_t length = 1; length < word.size(); ++length) {
        const bool needs_rank = word[length - 1] >= 'a' && word[length - 1] <= 'h';
        if (!needs_rank && opens_result(text.substr(length))) return length;
    }
    return word.size();
}

bool is_annotation(std::string_view word) {
    if (is_letter(word.front()))
        return !is_digit(word.back()) && (word == "N" || word == "D" || word == "e.p." || word == "ep");
    return word != "--" && word.find_first_not_of("!?+-=/~#.,") == std::string_view::npos;
}

bool is_judgement(std::string_view annotation) {
    return annotation.find_first_not_of(".,ep") != std::string_view::npos && !is_null_move(annotation);
}

std::string plain_movetext(std::string_view text) {
    constexpr std::array<std::pair<char32_t, std::string_view>, 21> spellings{
        {{U'\u2020', "+"},     {U'\u2021', "#"},      {U'\u203c', "!!"},     {U'\u2047', "??"},
         {U'\u2048', "?!"},    {U'\u2049', "!?"},     {U'\u25a1', " $7 "},   {U'\u221e', " $13 "},
         {U'\u2a72', " $14 "}, {U'\u2a71', " $15 "},  {U'\u00b1', " $16 "},  {U'\u2213', " $17 "},
         {U'\u2a00', " $22 "}, {U'\u2299', " $22 "},  {U'\u27f3', " $32 "},  {U'\u2191', " $36 "},
         {U'\u2192', " $40 "}, {U'\u21c6', " $132 "}, {U'\u2a01', " $138 "}, {U'\u2206', " $140 "},
         {U'\u2313', " $142 "}}};
    return rewrite(text, [&](std::optional<char32_t> c, std::string_view bytes) {
        const auto known = std::ranges::find(spellings, c.value_or(0), &std::pair<char32_t, std::string_view>::first);
        if (known != spellings.end()) return std::string{known->second};
        const std::string plain = plain_notation(bytes);
        return plain == "!" && bytes != "!" ? " { " + std::string{bytes} + " } " : plain;
    });
}

bool is_null_move(std::string_view word) {
    return word == "--" || word == "Z0" || word == "0000" || word == "@@@@" || word == "<>";
}

bool mentions_move(std::string_view text) {
    const auto is_square = [](char file, char rank) {
        return (is_letter(file) || !is_ascii(file)) && rank >= '1' && rank <= '8';
    };
    for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
        if (std::ranges::adjacent_find(word, is_square) != word.end() || is_null_move(word)) return true;
        if (word.find("O-O") != std::string_view::npos || read_pattern(word, english_letters)) return true;
    }
    return false;
}

bool opens_movetext(std::string_view text) {
    if (!skip(text, "1.") && !skip(text, "0.")) return false;
    const std::string plain = plain_notation(text.substr(0, 32));
    std::string_view word = first_word(plain);
    word = word.substr(0, word.find_first_of("{(;$*["));
    word = word.substr(0, unglued_length(word, word));
    drop_last(word, ".");
    // The first letter may be foreign, in any encoding: such a game is better refused by name than not recognised.
    if (word.size() == 2 && !is_utf8(word)) return is_digit(word.back());
    return !word.empty() && (looks_like_move(word) || read_pattern(word.substr(1)));
}

bool skip_forum_code(std::string_view& text) {
    std::string_view rest = text;
    if (!skip(rest, "[")) return false;
    skip(rest, "/");
    // Every tag comes this way.
    if (rest.empty() || to_lower(rest.front()) != 'p') return false;
    if (!same_word(take_while(rest, is_letter), "pgn") || opens_tag(text)) return false;
    take_while(rest, [](char c) { return c != ']' && c != '['; });
    if (!skip(rest, "]")) return false;
    text = rest;
    return true;
}

}  // namespace korol
