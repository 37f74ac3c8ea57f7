#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include "protocol/language/error.hpp"
#include "protocol/text/letters.hpp"

namespace korol {

/// A phrase's pattern in another language. The compiler checks its placeholders against the phrase's parameters.
struct Translation {
    template <class... Parameters>
    consteval Translation(const Phrase<Parameters...>& translated, std::string_view text)
        : phrase(&translated), pattern(checked_pattern(text, sizeof...(Parameters))) {}

    const AnyPhrase* phrase;
    std::string_view pattern;
};

/// A word that may be typed for an English one, so that a learner need not switch keyboards.
struct Synonym {
    std::string_view own, english;
};

/// Turns messages into words. A language is one file of languages/: a table of translations, and a class with its
/// grammar. A phrase that the table lacks is said in English.
class Language {
public:
    virtual ~Language() = default;

    /// Its ISO 639 code, as in "en".
    [[nodiscard]] std::string_view code() const { return code_; }
    [[nodiscard]] const Letters& letters() const { return letters_; }

    [[nodiscard]] std::string words(const Message& message) const;
    [[nodiscard]] std::vector<std::string> words(const Messages& messages) const;
    /// The same without a string of its own, for bulk output.
    void append(std::string& out, const Message& message) const;
    /// A clause on its own, with a capital letter and a full stop.
    [[nodiscard]] std::string sentence(const Message& clause) const;
    /// Whether a typed word is one of those that the phrase lists, here or in English, in any letter case.
    [[nodiscard]] bool is_among(std::string_view word, const Phrase<>& words) const;

    /// Of several for one English word, the first is the one to show.
    [[nodiscard]] virtual std::span<const Synonym> synonyms() const { return {}; }
    /// Each gives the word itself if there is no synonym.
    [[nodiscard]] std::string_view own_word(std::string_view word) const;
    [[nodiscard]] std::string_view english_word(std::string_view typed) const;
    /// Moves and squares, with Latin letters for the files that were typed in this alphabet.
    [[nodiscard]] virtual std::string with_latin_files(std::string_view typed) const { return std::string{typed}; }

    /// Nothing if the table lacks it.
    [[nodiscard]] std::optional<std::string_view> translation(const AnyPhrase& phrase) const;
    /// Which of a placeholder's choices goes with a count, from 0.
    [[nodiscard]] virtual std::size_t plural_form(Number count) const = 0;
    /// The same for a man.
    [[nodiscard]] virtual std::size_t gender(Role role) const = 0;

protected:
    /// What follows the colon in a placeholder. It is empty for the usual form.
    using Form = std::string_view;

    Language(std::string_view code, const Letters& letters, std::span<const Translation> translations = {});

    /// Throws if a pattern asks for a form that is not `known`.
    static std::size_t place_of(Form form, std::initializer_list<Form> known);

    [[nodiscard]] virtual std::string noun(Color side, Form form) const = 0;
    [[nodiscard]] virtual std::string noun(Role role, Form form) const = 0;
    [[nodiscard]] virtual std::string noun(Wing wing, Form form) const = 0;
    [[nodiscard]] virtual std::string noun(Man man, Form form) const = 0;
    [[nodiscard]] virtual std::string noun(Tally tally, Form form) const = 0;

    /// What stands before the last item of a list, blanks included.
    [[nodiscard]] virtual std::string_view conjunction() const = 0;

private:
    void append(std::string& out, const Argument& argument, const Placeholder& placeholder) const;
    void append(std::string& out, const List& list, const Placeholder& placeholder) const;
    [[nodiscard]] std::size_t agreement(const Argument& argument, std::size_t choices) const;
    [[nodiscard]] std::string spelled(const Usage& usage) const;

    std::string_view code_;
    const Letters& letters_;
    std::unordered_map<const AnyPhrase*, std::string_view> patterns_;
};

/// The language of the phrases themselves, and of every sentence inside JSON.
const Language& english();

std::span<const Language* const> all_languages();
std::vector<std::string_view> language_codes();
/// By its code, in any letter case. The error lists the codes that the `option` takes.
Result<const Language*> language_named(std::string_view code, std::string_view option);

}  // namespace korol
