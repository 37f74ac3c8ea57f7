#include "protocol/text/words.hpp"

#include <algorithm>
#include <array>

namespace korol {
namespace {

/// Whether at most `slips` wrong, missing, extra or swapped letters turn one word into the other.
bool is_within(std::string_view a, std::string_view b, std::size_t slips) {
    while (!a.empty() && !b.empty() && to_lower(a.front()) == to_lower(b.front())) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    if (a.empty() || b.empty()) return a.size() + b.size() <= slips;
    if (slips-- == 0) return false;
    const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
    return is_within(a.substr(1), b.substr(1), slips) || is_within(a.substr(1), b, slips) ||
           is_within(a, b.substr(1), slips) || (swapped && is_within(a.substr(2), b.substr(2), slips));
}

}  // namespace

std::string to_lower(std::string_view text) {
    std::string lower{text};
    for (char& c : lower) c = to_lower(c);
    return lower;
}

std::string with_full_stop(std::string text) {
    if (!text.ends_with('?')) text += '.';
    return text;
}

bool is_spelled_as(std::string_view name, std::initializer_list<std::string_view> spellings) {
    // Every key of every record comes this way, so nothing is allocated.
    std::array<char, 24> squeezed{};
    std::size_t size = 0;
    for (const char c : name) {
        if (is_blank(c) || c == '-' || c == '_') continue;
        if (size == squeezed.size()) return false;
        squeezed[size++] = to_lower(c);
    }
    return std::ranges::find(spellings, std::string_view{squeezed.data(), size}) != spellings.end();
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
    return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    do {
        parts.push_back(take_while(text, [&](char c) { return c != separator; }));
    } while (skip(text, {&separator, 1}));
    return parts;
}

bool is_decimal(std::string_view text) {
    if (!skip(text, "-")) skip(text, "+");
    const bool whole = !take_while(text, is_digit).empty();
    const bool fraction = skip(text, ".") && !take_while(text, is_digit).empty();
    return (whole || fraction) && text.empty();
}

std::optional<std::string_view> nearest_word(std::string_view word, const std::vector<std::string_view>& known) {
    for (std::size_t slips = 1; slips <= (word.size() > 4 ? 2 : 1); ++slips) {
        for (const std::string_view candidate : known) {
            const bool begins = word.size() >= 3 && same_word(candidate.substr(0, word.size()), word);
            if (begins || is_within(word, candidate, slips)) return candidate;
        }
    }
    return std::nullopt;
}

}  // namespace korol
