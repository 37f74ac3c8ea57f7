#pragma once

#include <optional>
#include <string_view>

#include "protocol/text/words.hpp"

namespace korol {

/// What stands between braces in the pattern of a phrase.
///
///   {0}              the first argument; a list is joined as "a, b and c"
///   {^0}             the same, with a capital letter
///   {0:gen}          in a form that the language defines, such as a case
///   {0/; }           a list with this between its items, and {0/, / or } with another before the last
///   {0|move|moves}   the choice that agrees with the argument. A number picks by the language's plural forms, a side
///                    or a wing by which it is, and a man by its gender. For a list, the last choice is the plural.
///   {0||}            nothing, for a translation that leaves an argument out on purpose
struct Placeholder {
    std::size_t index = 0;
    bool capital = false;
    std::string_view form;
    /// Empty unless they are given.
    std::string_view separator, last_separator, choices;
};

/// Reads from just after the opening brace. Nothing if the placeholder is malformed.
constexpr std::optional<Placeholder> take_placeholder(std::string_view& pattern) {
    Placeholder placeholder{.capital = skip(pattern, "^")};
    const std::string_view digit = take_while(pattern, is_digit);
    if (digit.size() != 1) return std::nullopt;
    placeholder.index = digit.front() - '0';
    if (skip(pattern, ":")) placeholder.form = take_while(pattern, is_letter);
    if (skip(pattern, "|")) placeholder.choices = take_while(pattern, [](char c) { return c != '}'; });

    const auto is_separator = [](char c) { return c != '/' && c != '}'; };
    if (skip(pattern, "/")) placeholder.separator = placeholder.last_separator = take_while(pattern, is_separator);
    if (skip(pattern, "/")) placeholder.last_separator = take_while(pattern, is_separator);
    return skip(pattern, "}") ? std::optional{placeholder} : std::nullopt;
}

/// Removes and returns the text before the next placeholder.
constexpr std::string_view take_literal(std::string_view& pattern) {
    return take_while(pattern, [](char c) { return c != '{'; });
}

/// Whether every placeholder is well formed, and names one of so many arguments.
constexpr bool is_valid_pattern(std::string_view pattern, std::size_t arguments) {
    for (take_literal(pattern); skip(pattern, "{"); take_literal(pattern)) {
        const auto placeholder = take_placeholder(pattern);
        if (!placeholder || placeholder->index >= arguments) return false;
    }
    return true;
}

/// For constant expressions, where the throw stops the compiler at the faulty pattern.
consteval std::string_view checked_pattern(std::string_view pattern, std::size_t arguments) {
    if (!is_valid_pattern(pattern, arguments)) throw "a placeholder is malformed, or names no argument";
    return pattern;
}

}  // namespace korol
