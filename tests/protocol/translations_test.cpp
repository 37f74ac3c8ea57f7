#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <set>

#include "protocol/language/language.hpp"
#include "protocol/language/phrases/analysis.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "tests/support/specimens.hpp"

namespace korol::test {
namespace {

std::vector<Placeholder> placeholders_in(std::string_view pattern) {
    std::vector<Placeholder> found;
    for (take_literal(pattern); skip(pattern, "{"); take_literal(pattern)) found.push_back(*take_placeholder(pattern));
    return found;
}

/// One such as "{0}: {1}" serves every language.
bool is_wordless(std::string_view english_pattern) { return std::ranges::none_of(english_pattern, is_letter); }

/// Whether a placeholder may offer so many choices for this argument.
bool suits(std::size_t choices, const Argument& argument, const Language& language) {
    std::set<std::size_t> plurals;
    std::set<std::size_t> genders;
    for (Number count = 0; count < 200; ++count) plurals.insert(language.plural_form(count));
    for (const Role role : by_importance) genders.insert(language.gender(role));

    const auto& value = argument.value;
    if (std::holds_alternative<Number>(value)) return choices == plurals.size();
    if (std::holds_alternative<Color>(value) || std::holds_alternative<Wing>(value)) return choices == 2;
    if (std::holds_alternative<Role>(value) || std::holds_alternative<Man>(value)) return choices == genders.size();
    const auto* list = std::get_if<List>(&value);
    return list != nullptr && (choices == 2 || suits(choices - 1, list->front(), language));
}

bool is_noun(const Argument& argument) {
    const auto& value = argument.value;
    if (const auto* list = std::get_if<List>(&value)) return is_noun(list->front());
    return std::holds_alternative<Color>(value) || std::holds_alternative<Role>(value) ||
           std::holds_alternative<Wing>(value) || std::holds_alternative<Man>(value) ||
           std::holds_alternative<Tally>(value);
}

/// What is wrong with a pattern for this phrase. Empty if nothing is.
std::string fault_of(std::string_view pattern, const Specimen& specimen, const Language& language) {
    const List arguments = specimen.arguments().front();
    const std::vector<Placeholder> placeholders = placeholders_in(pattern);
    for (const Placeholder& wanted : placeholders_in(specimen.phrase.english)) {
        const auto shows_it = [&](const Placeholder& each) {
            return each.index == wanted.index && (each.choices.empty() || each.choices == "|");
        };
        if (wanted.choices.empty() && std::ranges::none_of(placeholders, shows_it)) {
            // A side or a wing may be told by a choice alone.
            const bool is_told = is_noun(arguments[wanted.index]) &&
                                 std::ranges::count(placeholders, wanted.index, &Placeholder::index) != 0;
            if (!is_told) return "an argument is left out";
        }
    }
    for (const Placeholder& each : placeholders) {
        const Argument& argument = arguments[each.index];
        if (!each.form.empty() && !is_noun(argument)) return "only a noun has forms";
        if (!each.separator.empty() && !std::holds_alternative<List>(argument.value)) return "only a list is joined";
        const bool chooses = !each.choices.empty() && each.choices != "|";
        if (chooses && !suits(split(each.choices, '|').size(), argument, language)) return "wrong number of choices";
    }
    try {
        return language.words({AnyPhrase{pattern}, arguments}).empty() == pattern.empty() ? "" : "it says nothing";
    } catch (const std::logic_error& unknown_form) {
        return unknown_form.what();
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(translations_suite)

BOOST_AUTO_TEST_CASE(every_language_has_every_sentence) {
    BOOST_TEST(all_specimens().size() > 800U);
    for (const Language* language : all_languages()) {
        if (language == &english()) continue;
        for (const Specimen& specimen : all_specimens()) {
            BOOST_TEST((language->translation(specimen.phrase) || is_wordless(specimen.phrase.english)),
                       language->code() << " lacks " << specimen.name);
        }
    }
}

BOOST_AUTO_TEST_CASE(every_placeholder_suits_its_argument) {
    for (const Language* language : all_languages()) {
        for (const Specimen& specimen : all_specimens()) {
            const std::string_view pattern = language->translation(specimen.phrase).value_or(specimen.phrase.english);
            const std::string fault = fault_of(pattern, specimen, *language);
            BOOST_TEST(fault.empty(), language->code() << ", " << specimen.name << ": " << fault);
        }
    }
}

BOOST_AUTO_TEST_CASE(each_kind_of_wrong_placeholder_is_noticed) {
    const Language& language = **language_named("uk", {});
    const Specimen moves{"", say::king_has_moves};
    BOOST_TEST(fault_of("{0} {0|a|b|c}: {1}", moves, language) == "");
    BOOST_TEST(fault_of("{0|a|b|c}: {1}", moves, language) == "an argument is left out");
    BOOST_TEST(fault_of("{0} {0|a|b}: {1}", moves, language) == "wrong number of choices");
    BOOST_TEST(fault_of("{0:gen}: {1}", moves, language) == "only a noun has forms");
    BOOST_TEST(fault_of("{0/ }: {1}", moves, language) == "only a list is joined");
    BOOST_TEST(fault_of("{0:abl}", {"", say::to_move}, language) == "there is no form abl");
}

/// With --log_level=message, this prints all that a proofreader needs.
BOOST_AUTO_TEST_CASE(every_sentence_is_printed) {
    for (const Language* language : all_languages()) {
        for (const Specimen& specimen : all_specimens()) {
            std::set<std::string> seen;
            for (const List& arguments : specimen.arguments()) {
                const std::string words = language->words({specimen.phrase, arguments});
                if (seen.insert(words).second)
                    BOOST_TEST_MESSAGE(language->code() << ' ' << specimen.name << ": " << words);
                BOOST_TEST(is_utf8(words), specimen.name);
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace korol::test
