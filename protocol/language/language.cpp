#include "protocol/language/language.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/help.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"

namespace korol {
namespace {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace

Language::Language(std::string_view code, const Letters& letters, std::span<const Translation> translations)
    : code_(code), letters_(letters) {
    for (const auto& [phrase, pattern] : translations) patterns_.emplace(phrase, pattern);
}

std::size_t Language::place_of(Form form, std::initializer_list<Form> known) {
    const auto* found = std::ranges::find(known, form);
    if (found == known.end()) throw std::logic_error{"there is no form " + std::string{form}};
    return found - known.begin();
}

std::optional<std::string_view> Language::translation(const AnyPhrase& phrase) const {
    const auto found = patterns_.find(&phrase);
    return found == patterns_.end() ? std::nullopt : std::optional{found->second};
}

std::string_view Language::own_word(std::string_view word) const {
    const auto found = std::ranges::find(synonyms(), word, &Synonym::english);
    return found == synonyms().end() ? word : found->own;
}

std::string_view Language::english_word(std::string_view typed) const {
    // No word of a command is nearly so long, and a line may be.
    constexpr std::size_t longest = 64;
    if (typed.size() > longest || std::ranges::all_of(typed, is_ascii)) return typed;
    const auto found =
        std::ranges::find(synonyms(), folded(typed), [](const Synonym& each) { return folded(each.own); });
    return found == synonyms().end() ? typed : found->english;
}

bool Language::is_among(std::string_view word, const Phrase<>& words) const {
    const auto lists = [wanted = folded(word)](std::string_view list) {
        return std::ranges::count(split_words(list), wanted, folded) != 0;
    };
    return lists(words.english) || lists(translation(words).value_or(""));
}

std::string Language::words(const Message& message) const {
    std::string out;
    append(out, message);
    return out;
}

std::vector<std::string> Language::words(const Messages& messages) const {
    std::vector<std::string> texts;
    for (const Message& message : messages) texts.push_back(words(message));
    return texts;
}

std::string Language::sentence(const Message& clause) const { return with_full_stop(capitalised(words(clause))); }

void Language::append(std::string& out, const Message& message) const {
    std::string_view pattern = translation(message.phrase()).value_or(message.phrase().english);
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
                   [&](const MoveText& moves) { out += letters_.spell(moves.text); },
                   [&](const Usage& usage) { out += spelled(usage); }, [&](Square square) { out += name(square); },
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

std::string Language::spelled(const Usage& usage) const {
    std::string text;
    for (std::string_view rest = usage.text; !rest.empty();) {
        text += take_while(rest, std::not_fn(is_upper));
        const std::string_view word = take_while(rest, is_upper);
        const auto known = std::ranges::find(say::usage_words, word, &AnyPhrase::english);
        text += known == say::usage_words.end() ? word : translation(**known).value_or(word);
    }
    return padded(std::move(text), usage.width);
}

std::vector<std::string_view> language_codes() {
    std::vector<std::string_view> codes;
    for (const Language* language : all_languages()) codes.push_back(language->code());
    return codes;
}

Result<const Language*> language_named(std::string_view code, std::string_view option) {
    const auto found = std::ranges::find(all_languages(), to_lower(code), &Language::code);
    if (found != all_languages().end()) return *found;
    return fail(say::option_takes(option, texts_of(language_codes()), echo(code)));
}

}  // namespace korol
