#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include "protocol/language/message.hpp"

namespace korol {

/// A phrase's pattern in another language. The compiler checks its placeholders against the phrase's parameters.
struct Translation {
    template <class... Parameters>
    consteval Translation(const Phrase<Parameters...>& translated, std::string_view text)
        : phrase(&translated), pattern(checked_pattern(text, sizeof...(Parameters))) {}

    const AnyPhrase* phrase;
    std::string_view pattern;
};

/// Turns messages into words. A language is one file: a class with its grammar, and a table of translations.
/// A phrase that the table lacks is said in English.
class Language {
public:
    virtual ~Language() = default;

    [[nodiscard]] std::string words(const Message& message) const;
    /// The same without a string of its own, for bulk output.
    void append(std::string& out, const Message& message) const;
    /// A clause on its own, with a capital letter and a full stop.
    [[nodiscard]] std::string sentence(const Message& clause) const;

protected:
    /// What follows the colon in a placeholder. It is empty for the usual form.
    using Form = std::string_view;

    explicit Language(std::span<const Translation> translations = {});

    [[nodiscard]] virtual std::string noun(Color side, Form form) const = 0;
    [[nodiscard]] virtual std::string noun(Role role, Form form) const = 0;
    [[nodiscard]] virtual std::string noun(Wing wing, Form form) const = 0;
    [[nodiscard]] virtual std::string noun(Man man, Form form) const = 0;
    [[nodiscard]] virtual std::string noun(Tally tally, Form form) const = 0;

    // These two number the choices of a placeholder, from 0.
    [[nodiscard]] virtual std::size_t plural_form(Number count) const = 0;
    [[nodiscard]] virtual std::size_t gender(Role role) const = 0;

    /// What stands before the last item of a list, blanks included.
    [[nodiscard]] virtual std::string_view conjunction() const = 0;
    [[nodiscard]] virtual std::string capitalised(std::string text) const = 0;
    /// Takes the English piece letters to its own.
    [[nodiscard]] virtual std::string spelled(const MoveText& moves) const = 0;

private:
    void append(std::string& out, const Argument& argument, const Placeholder& placeholder) const;
    void append(std::string& out, const List& list, const Placeholder& placeholder) const;
    [[nodiscard]] std::size_t agreement(const Argument& argument, std::size_t choices) const;

    std::unordered_map<const AnyPhrase*, std::string_view> patterns_;
};

/// The language of the phrases themselves, and of every sentence inside JSON.
const Language& english();

}  // namespace korol
