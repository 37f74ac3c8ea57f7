#include "protocol/text/letters.hpp"

#include <algorithm>

#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

// clang-format off
constexpr std::array<Letters, 9> foreign_letters{{
    {"uk", "Ukrainian", {"П", "К", "С", "Т", "Ф", "Кр"}},
    {"ru", "Russian",   {"",  "К", "С", "Л", "Ф", "Кр"}},
    {"de", "German",    {"",  "S", "L", "T", "D", "K"}},
    {"fr", "French",    {"",  "C", "F", "T", "D", "R"}},
    {"es", "Spanish",   {"",  "C", "A", "T", "D", "R"}},
    {"it", "Italian",   {"",  "C", "A", "T", "D", "R"}},
    {"nl", "Dutch",     {"",  "P", "L", "T", "D", "K"}},
    {"cs", "Czech",     {"",  "J", "S", "V", "D", "K"}},
    {"pl", "Polish",    {"",  "S", "G", "W", "H", "K"}},
}};
// clang-format on

/// A character that is not among the `cyrillic` ones stays as it is.
char32_t latin_twin(char32_t c, std::u32string_view cyrillic, std::u32string_view latin) {
    const std::size_t place = cyrillic.find(c);
    return place == std::u32string_view::npos ? c : latin[place];
}

bool skip_letter(std::string_view& text, std::string_view letter) {
    std::string_view rest = text;
    for (const char32_t wanted : folded(letter)) {
        const char32_t given = lower_case(rest.empty() ? 0 : take_character(rest).value_or(0));
        if (given != wanted && given != latin_twin(wanted, U"крст", U"kpct")) return false;
    }
    text = rest;
    return !letter.empty();
}

/// As in "cxd4", and in "C4" or "D2D4", whose capitals are no men. But "D2d4" is a queen's move.
bool starts_with_file(std::string_view move) {
    const auto is_file = [](char c) { return c >= 'a' && c <= 'h'; };
    if (move.size() < 2 || !is_file(to_lower(move.front()))) return false;
    return is_file(move.front()) || (is_digit(move[1]) && std::ranges::none_of(move, is_file));
}

}  // namespace

std::optional<Role> Letters::take(std::string_view& text) const {
    // The king comes first, since his letter may start with the knight's.
    for (const Role role : by_importance) {
        if (skip_letter(text, of[role])) return role;
    }
    return std::nullopt;
}

std::string Letters::spell(std::string_view moves) const {
    std::string spelled;
    for (const char c : moves) {
        const auto role = is_upper(c) ? to_role(c) : std::nullopt;
        spelled += role ? of[*role] : std::string_view{&c, 1};
    }
    return spelled;
}

std::optional<std::string> Letters::to_english(std::string_view move) const {
    std::string english;
    if (!move.empty() && !starts_with_file(with_latin_twins(move))) {
        const auto role = take(move);
        if (!role && to_role(move.front())) return std::nullopt;
        if (role) english += letter(*role);
    }
    // What follows the last rank may name a promotion. Coordinates do that in English everywhere, and it is never a
    // king.
    const std::size_t last = move.find_last_of("12345678=/") + 1;
    english += with_latin_twins(move.substr(0, last));
    std::string_view end = move.substr(last);
    if (const auto role = take(end); role && role != Role::king) return english + letter(*role) + with_latin_twins(end);
    return english + with_latin_twins(move.substr(last));
}

std::string Letters::without_figurines(std::string_view text) const {
    return rewrite(text, [&](std::optional<char32_t> c, std::string_view bytes) {
        return c >= U'♔' && c <= U'♟' ? spell(plain_notation(bytes)) : std::string{bytes};
    });
}

std::span<const Letters* const> all_letters() {
    static constexpr auto all = [] {
        std::array<const Letters*, foreign_letters.size() + 1> listed{&english_letters};
        std::ranges::transform(foreign_letters, listed.begin() + 1, [](const Letters& each) { return &each; });
        return listed;
    }();
    return all;
}

std::vector<std::string_view> letters_codes() {
    std::vector<std::string_view> codes;
    for (const Letters* letters : all_letters()) codes.push_back(letters->code);
    return codes;
}

const Letters* letters_named(std::string_view code) {
    const auto found = std::ranges::find(all_letters(), code, &Letters::code);
    return found == all_letters().end() ? nullptr : *found;
}

std::string with_latin_twins(std::string_view text) {
    return rewrite(text, [](std::optional<char32_t> c, std::string_view bytes) {
        return c ? to_utf8(latin_twin(*c, U"асехоАСЕХО", U"acexoACEXO")) : std::string{bytes};
    });
}

}  // namespace korol
