#include "protocol/text/date.hpp"

#include <array>
#include <chrono>
#include <utility>

#include "engine/base/small_list.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr int unknown = 0;

std::optional<int> month_named(std::string_view word) {
    constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                      "may",       "june",     "july",     "august",
                                                      "september", "october",  "november", "december"};
    for (int month = 1; month <= 12 && word.size() >= 3; ++month) {
        if (same_word(word, months[month - 1].substr(0, word.size()))) return month;
    }
    return std::nullopt;
}

/// A day or a month. Programs write an unknown one as question marks or as zeros.
std::optional<int> read_part(std::string_view word) {
    if (word.empty() || word == "??" || word == "?") return unknown;
    for (const std::string_view ending : {"st", "nd", "rd", "th"}) {
        if (word.ends_with(ending)) word.remove_suffix(2);
    }
    return word.size() <= 2 ? to_number<int>(word) : std::nullopt;
}

std::optional<DateSpan> span_of(int year, int month, int day) {
    if (month > 12 || day > 31) return std::nullopt;
    if (month == unknown) return DateSpan{10000 * year + 101, 10000 * year + 1231};
    const auto end = std::chrono::year{year} / month / std::chrono::last;
    const int days = static_cast<int>(unsigned{end.day()});
    const int before = 10000 * year + 100 * month;
    if (day == unknown) return DateSpan{before + 1, before + days};
    return day <= days ? std::optional{DateSpan{before + day, before + day}} : std::nullopt;
}

}  // namespace

std::optional<DateSpan> read_date(std::string_view text) {
    const auto is_separator = [](char c) { return c == '.' || c == '-' || c == '/' || c == ',' || c == ' '; };
    SmallList<std::string_view, 3> words;
    for (std::string_view rest = text; !rest.empty(); take_while(rest, is_separator)) {
        if (words.size() == 3 || is_separator(rest.front())) return std::nullopt;
        words.push_back(take_while(rest, [&](char c) { return !is_separator(c); }));
    }
    if (words.empty()) return std::nullopt;
    if (const auto joined = text.size() == 8 ? to_number<int>(text) : std::nullopt)
        return span_of(*joined / 10000, *joined / 100 % 100, *joined % 100);

    const auto year_in = [](std::string_view word) { return word.size() == 4 ? to_number<int>(word) : std::nullopt; };
    const bool is_year_first = year_in(words[0]).has_value();
    const std::optional<int> year = year_in(words[is_year_first ? 0 : words.size() - 1]);
    if (!year) return std::nullopt;
    std::string_view month_word = words.size() > 1 ? words[is_year_first ? 1 : words.size() - 2] : "";
    std::string_view day_word = words.size() > 2 ? words[is_year_first ? 2 : 0] : "";
    if (month_named(day_word)) std::swap(month_word, day_word);

    const std::optional<int> named_month = month_named(month_word);
    std::optional<int> month = named_month ? named_month : read_part(month_word);
    std::optional<int> day = read_part(day_word);
    if (!month || !day) return std::nullopt;
    // Only with full stops is the day always first.
    const bool may_be_american =
        !is_year_first && !named_month && !day_word.empty() && text.find('.') == std::string_view::npos;
    if (may_be_american && month > 12) std::swap(month, day);
    if (may_be_american && day <= 12 && day != month) return std::nullopt;
    return span_of(*year, *month, *day);
}

std::optional<DateSpan> read_date_of_time(std::string_view text) {
    const std::size_t colon = text.find(':');
    return read_date(text.substr(0, colon == std::string_view::npos ? colon : text.find_last_of("T ", colon)));
}

}  // namespace korol
