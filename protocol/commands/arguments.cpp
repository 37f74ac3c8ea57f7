#include "protocol/commands/arguments.hpp"

#include <fmt/format.h>

#include "protocol/language/phrases/commands.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

using Type = Parameter::Type;

std::optional<NumberRange> to_range(std::string_view text) {
    const std::vector<std::string_view> ends = split(text, '-');
    const auto lowest = to_number<std::uint64_t>(ends.front());
    const auto highest = to_number<std::uint64_t>(ends.back());
    if (ends.size() > 2 || !lowest || !highest || *lowest > *highest) return std::nullopt;
    return NumberRange{*lowest, *highest};
}

std::string_view take_up_to_flags(Parameters parameters, std::string_view& words) {
    std::size_t end = 0;
    for (std::string_view rest = words; !rest.empty();) {
        const std::string_view word = take_word(rest);
        const auto is_named = [&](const Parameter* flag) { return same_word(flag->keyword, word); };
        if (std::ranges::none_of(parameters, is_named)) end = words.size() - rest.size();
    }
    return std::exchange(words, words.substr(end)).substr(0, end);
}

Result<std::string_view> take_value(Parameters parameters, const Parameter& parameter, std::string_view& words) {
    words = trim(words);
    if (parameter.type == Type::flag) return std::string_view{};
    if (words.empty()) return fail(say::value_missing(parameter.keyword, {std::string{parameter.placeholder}}));
    if (parameter.type == Type::text) return std::exchange(words, {});
    if (parameter.type == Type::words) return take_up_to_flags(parameters, words);
    if (!skip(words, "\"")) return take_word(words);

    const std::string_view quoted = take_while(words, [](char c) { return c != '"'; });
    if (!skip(words, "\"")) return fail(say::quote_never_closed(echo(quoted)));
    return quoted;
}

/// The parameter that the next word announces or fills.
const Parameter* match(Parameters parameters, const Arguments& given, std::string_view word) {
    for (const Parameter* parameter : parameters) {
        if (parameter->required && !given.has(*parameter)) return parameter;
        if (same_word(word, parameter->keyword)) return parameter;
    }
    for (const Parameter* parameter : parameters) {
        const bool is_bare = parameter->keyword.empty() || parameter->may_drop_keyword;
        if (is_bare && !given.has(*parameter) && !Arguments{}.set(*parameter, word)) return parameter;
    }
    return nullptr;
}

Error unexpected_word(Parameters parameters, std::string_view word) {
    const bool takes_square = std::ranges::count(parameters, Type::square, &Parameter::type) != 0;
    if (const Failure failure = takes_square ? blame_cyrillic(word, english_letters) : std::nullopt) return *failure;
    std::vector<std::string_view> known;
    for (const Parameter* parameter : parameters) {
        if (!parameter->keyword.empty()) known.push_back(parameter->keyword);
        if (parameter->type == Type::side) known.insert(known.end(), {name(Color::white), name(Color::black)});
    }
    // A known word that is out of place was not misspelt.
    if (std::ranges::count(known, word) != 0) known.clear();
    return unknown_word(say::unexpected_word(echo(word)), word, known, say::it_takes(usage_of(parameters)));
}

}  // namespace

Error no_square(std::string_view word) {
    return blame_cyrillic(word, english_letters).value_or(fail(say::not_a_square(echo(word))));
}

Failure Arguments::set(const Parameter& parameter, std::string_view text) {
    if (has(parameter)) return fail(say::given_twice(parameter.keyword));
    const auto keep = [&](auto value) -> Failure {
        values_.emplace_back(&parameter, std::move(value));
        return std::nullopt;
    };
    const auto keep_or = [&](const auto& value, const Phrase<Text>& refusal) {
        return value ? keep(*value) : fail(refusal(echo(text)));
    };
    switch (parameter.type) {
        case Type::flag: return keep(std::monostate{});
        case Type::side: return keep_or(to_color(text), say::not_a_side);
        case Type::square: return read_square(text) ? keep(*read_square(text)) : no_square(text);
        case Type::number: return keep_or(to_number<std::uint64_t>(text), say::not_a_number);
        case Type::range: return keep_or(to_range(text), say::not_a_range);
        case Type::word:
        case Type::file:
        case Type::topic:
        case Type::words:
        case Type::text: break;
    }
    return keep(std::string{text});
}

Result<Arguments> read_arguments(Parameters parameters, std::string_view words) {
    Arguments arguments;
    while (!first_word(words).empty()) {
        const Parameter* parameter = match(parameters, arguments, first_word(words));
        if (parameter == nullptr) return unexpected_word(parameters, first_word(words));
        if (same_word(first_word(words), parameter->keyword)) take_word(words);
        const auto value = take_value(parameters, *parameter, words);
        if (!value) return value.error();
        if (parameter->type == Type::words && value->empty()) return fail(say::argument_missing(usage_of(parameters)));
        if (auto failure = arguments.set(*parameter, *value)) return *failure;
    }
    for (const Parameter* parameter : parameters) {
        if (parameter->required && !arguments.has(*parameter)) return fail(say::argument_missing(usage_of(parameters)));
    }
    return arguments;
}

Usage usage_of(Parameters parameters) {
    std::vector<std::string> parts;
    for (const Parameter* parameter : parameters) {
        const std::string both = fmt::format("{} {}", parameter->keyword, parameter->placeholder);
        parts.push_back(parameter->required ? std::string{trim(both)} : fmt::format("[{}]", trim(both)));
    }
    return {fmt::to_string(fmt::join(parts, " "))};
}

}  // namespace korol
