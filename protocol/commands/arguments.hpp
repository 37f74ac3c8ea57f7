#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "engine/chess/square.hpp"
#include "protocol/language/error.hpp"

namespace korol {

/// One argument of a command: a word in the engine, and an option in the tool.
struct Parameter {
    enum class Type : std::uint8_t {
        flag,
        side,
        square,
        number,
        /// "A" or "A-B".
        range,
        /// In double quotes if it has blanks.
        word,
        /// A word that names a file.
        file,
        /// A word that names a topic.
        topic,
        /// The rest of the line.
        text,
        /// The same, but for any flags at its end.
        words,
    };

    /// The tool's option.
    std::string_view name;
    Type type;
    /// The word that announces it in the engine. Without one, it is known by its place and form.
    std::string_view keyword;
    std::string_view placeholder;
    const Phrase<>& help;
    bool required = false;
    /// Its value alone will do.
    bool may_drop_keyword = false;
};

using Parameters = std::span<const Parameter* const>;

struct NumberRange {
    std::uint64_t lowest, highest;
};

/// A parameter whose type the compiler knows.
template <Parameter::Type Kind>
struct Handle : Parameter {};

class Arguments {
public:
    /// Reads the value as its type demands.
    Failure set(const Parameter& parameter, std::string_view text);

    [[nodiscard]] bool has(const Parameter& parameter) const { return find(parameter) != values_.end(); }

    /// Nothing if it was not given.
    template <Parameter::Type Kind>
    [[nodiscard]] auto operator[](const Handle<Kind>& parameter) const {
        constexpr int place = static_cast<int>(std::min(Kind, Parameter::Type::word));
        const auto found = find(parameter);
        return found == values_.end() ? std::nullopt : std::optional{std::get<place>(found->second)};
    }

private:
    /// In the order of `Parameter::Type`.
    using Value = std::variant<std::monostate, Color, Square, std::uint64_t, NumberRange, std::string>;
    using Values = std::vector<std::pair<const Parameter*, Value>>;

    [[nodiscard]] Values::const_iterator find(const Parameter& parameter) const {
        return std::ranges::find(values_, &parameter, &Values::value_type::first);
    }

    Values values_;
};

/// Why a word is no square.
Error no_square(std::string_view word);

/// Reads the words that follow a command in the engine.
Result<Arguments> read_arguments(Parameters parameters, std::string_view words);

/// "[white|black] [seed N]".
Usage usage_of(Parameters parameters);

}  // namespace korol
