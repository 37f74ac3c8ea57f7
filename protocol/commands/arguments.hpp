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

    /// The tool's option, and the key in `Arguments`.
    std::string_view name;
    Type type;
    /// The word that announces it in the engine. Without one, it is known by its place and form.
    std::string_view keyword;
    std::string_view placeholder;
    const Phrase<>& help;
    bool required = false;
};

struct NumberRange {
    std::uint64_t lowest, highest;
};

class Arguments {
public:
    /// Reads the value as its type demands.
    Failure set(const Parameter& parameter, std::string_view text);

    [[nodiscard]] bool has(std::string_view name) const { return !values_.empty() && find(name) != values_.end(); }

    /// `Value` must suit the parameter's type.
    template <class Value>
    [[nodiscard]] std::optional<Value> get(std::string_view name) const {
        const auto found = find(name);
        return found == values_.end() ? std::nullopt : std::optional{std::get<Value>(found->second)};
    }

private:
    using Values =
        std::vector<std::pair<std::string_view,
                              std::variant<std::monostate, Color, Square, std::uint64_t, NumberRange, std::string>>>;

    [[nodiscard]] Values::const_iterator find(std::string_view name) const {
        return std::ranges::find(values_, name, &Values::value_type::first);
    }

    Values values_;
};

/// Why a word is no square.
Error no_square(std::string_view word);

/// Reads the words that follow a command in the engine.
Result<Arguments> read_arguments(std::span<const Parameter> parameters, std::string_view words);

/// "[white|black] [seed N]".
Usage usage_of(std::span<const Parameter> parameters);

}  // namespace korol
