#include "protocol/language/language.hpp"

#include <algorithm>

#include "protocol/text/names.hpp"

namespace korol {
namespace {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace

Language::Language(std::span<const Translation> translations) {
    for (const auto& [phrase, pattern] : translations) patterns_.emplace(phrase, pattern);
}

std::string Language::words(const Message& message) const {
    std::string out;
    append(out, message);
    return out;
}

std::string Language::sentence(const Message& clause) const { return with_full_stop(capitalised(words(clause))); }

void Language::append(std::string& out, const Message& message) const {
    const auto translated = patterns_.find(&message.phrase());
    std::string_view pattern = translated == patterns_.end() ? message.phrase().english : translated->second;
    for (out += take_literal(pattern); skip(pattern, "{"); out += take_literal(pattern)) {
        const Placeholder placeholder = *take_placeholder(pattern);
        const Argument& argument = message.arguments()[placeholder.index];
        const std::size_t start = out.size();
        if (placeholder.choices.empty()) {
            append(out, argument, placeholder);
        } else {
            const std::vector<std::string_view> choices = split(placeholder.choices, '|');
            out += choices[agreement(argument, choices.size())];
        }
        if (placeholder.capital) out.replace(start, std::string::npos, capitalised(out.substr(start)));
    }
}

void Language::append(std::string& out, const Argument& argument, const Placeholder& placeholder) const {
    std::visit(
        Overloaded{[&](Number number) { out += std::to_string(number); }, [&](const Text& text) { out += text.text; },
                   [&](const MoveText& moves) { out += spelled(moves); }, [&](Square square) { out += name(square); },
                   [&](const Message& clause) { append(out, clause); },
                   [&](const List& list) { append(out, list, placeholder); },
                   [&](auto thing) { out += noun(thing, placeholder.form); }},
        argument.value);
}

void Language::append(std::string& out, const List& list, const Placeholder& placeholder) const {
    const bool usual = placeholder.separator.empty();
    const std::string_view separator = usual ? ", " : placeholder.separator;
    const std::string_view last_separator = usual ? conjunction() : placeholder.last_separator;
    for (std::size_t item = 0; item < list.size(); ++item) {
        if (item > 0) out += item + 1 < list.size() ? separator : last_separator;
        append(out, list[item], placeholder);
    }
}

/// A word that is the same in the later forms need not repeat itself: the last choice serves for them.
std::size_t Language::agreement(const Argument& argument, std::size_t choices) const {
    const std::size_t last = choices - 1;
    const auto of_list = [&](const List& list) {
        return list.size() == 1 && last > 0 ? agreement(list.front(), last) : last;
    };
    const std::size_t form =
        std::visit(Overloaded{[&](Number count) { return plural_form(count); },
                              [](Color side) { return static_cast<std::size_t>(side); },
                              [](Wing wing) { return static_cast<std::size_t>(wing); },
                              [&](Role role) { return gender(role); }, [&](Man man) { return gender(man.piece.role); },
                              of_list, [](const auto& /*uninflected*/) { return std::size_t{0}; }},
                   argument.value);
    return std::min(form, last);
}

}  // namespace korol
