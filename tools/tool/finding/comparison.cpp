#include "tools/tool/finding/comparison.hpp"

#include <cmath>
#include <cstdlib>

#include "protocol/language/phrases/tool.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::tool {
namespace {

std::optional<double> number_in(std::string_view text) {
    return is_decimal(text) ? std::optional{std::strtod(std::string{text}.c_str(), nullptr)} : std::nullopt;
}

/// Of up to three numbers with a separator, where each counts `base` times as much as the next. The first counts 1.
std::optional<double> places_in(std::string_view text, char separator, double base) {
    const std::vector<std::string_view> parts = split(text, separator);
    double sum = 0;
    double weight = 1;
    for (const std::string_view part : parts) {
        const std::optional<double> number = number_in(part);
        if (!number || !is_digit(part.front()) || parts.size() > 3) return std::nullopt;
        sum += *number * weight;
        weight /= base;
    }
    return sum;
}

/// In seconds. Two numbers are minutes and seconds on a clock, but hours and minutes of a day.
std::optional<double> seconds_in(std::string_view text, bool is_clock) {
    const std::optional<double> time = places_in(text, ':', 60);
    const double unit = is_clock && std::ranges::count(text, ':') == 1 ? 60 : 3600;
    return time ? std::optional{std::round(*time * unit * 1000) / 1000} : std::nullopt;
}

bool names_date(std::string_view key) {
    return key.ends_with("Date") || is_spelled_as(key, {"date", "utcdate", "eventdate"});
}

bool is_count_of_seconds(std::string_view text) { return text.size() > 8 && std::ranges::all_of(text, is_digit); }

bool is_sign(char c) { return c == '<' || c == '>' || c == '=' || c == '!'; }

}  // namespace

bool is_missing(std::string_view value) { return value.find_first_not_of("?.*- ") == std::string_view::npos; }

Result<Comparison> Comparison::read(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, Sign>, 7> signs{{{"=", Sign::equal},
                                                                      {"==", Sign::equal},
                                                                      {"!=", Sign::unequal},
                                                                      {"<", Sign::less},
                                                                      {"<=", Sign::at_most},
                                                                      {">", Sign::more},
                                                                      {">=", Sign::at_least}}};
    const auto refuse = [&](const Message& cause) { return fail(say::bad_comparison(echo(text), cause)); };
    std::string_view rest = text;
    const std::string_view key = trim(take_while(rest, [](char c) { return !is_sign(c); }));
    const std::size_t place = width_of(text.substr(0, text.size() - rest.size())) + 1;
    const std::string_view spelling = take_while(rest, is_sign);
    const std::string_view wanted = trim(rest);
    const auto sign = std::ranges::find(signs, spelling, &std::pair<std::string_view, Sign>::first);
    if (spelling.empty()) return refuse(say::comparison_lacks_sign);
    if (sign == signs.end()) return refuse(say::no_such_sign(echo(spelling), place));
    if (key.empty()) return refuse(say::comparison_lacks_field(echo(spelling)));
    if (is_missing(wanted)) return refuse(say::comparison_lacks_value(echo(spelling)));

    Comparison comparison{key, sign->second, wanted};
    const bool is_timed = wanted.find(':') != std::string_view::npos && read_date_of_time(wanted);
    if (comparison.is_about_dates_ && !comparison.date_ && !is_timed)
        return fail(say::not_a_date(echo(text), echo(wanted)));
    return comparison;
}

Comparison::Comparison(std::string_view key, Sign sign, std::string_view wanted)
    : key_(key),
      wanted_(wanted),
      sign_(sign),
      is_about_dates_(names_date(key) && !is_count_of_seconds(wanted)),
      number_(amount_of(wanted)),
      date_(read_date(wanted)),
      text_(folded(wanted)) {}

std::optional<double> Comparison::amount_of(std::string_view text) const {
    if (is_about_dates_) return std::nullopt;
    // Board 10 of a round is not its board 1.
    if (same_word(key_, "round")) return places_in(text, '.', 1000);
    if (text.find(':') != std::string_view::npos) return seconds_in(text, same_word(key_, "clk"));
    if (!is_ordering()) return number_in(text);
    if (const auto moves = text.starts_with('#') ? number_in(text.substr(1)) : std::nullopt)
        return std::copysign(1e9 - std::abs(*moves), *moves);
    // A time control goes by its base time.
    return number_in(text.substr(0, text.find('+', 1)));
}

template <class Value>
bool Comparison::holds_between(const Value& first, const Value& last, const Value& lowest, const Value& highest) const {
    switch (sign_) {
        case Sign::equal: return first >= lowest && last <= highest;
        case Sign::unequal: return last < lowest || first > highest;
        case Sign::less: return last < lowest;
        case Sign::at_most: return last <= highest;
        case Sign::more: return first > highest;
        case Sign::at_least: break;
    }
    return first >= lowest;
}

std::optional<bool> Comparison::holds_for(std::string_view value) const {
    value = trim(value);
    if (is_missing(value)) return std::nullopt;
    const std::optional<double> number = amount_of(value);
    if (number && number_) return holds_between(*number, *number, *number_, *number_);
    const std::optional<DateSpan> date = date_ ? read_date_of_time(value) : std::nullopt;
    if (date) return holds_between(date->first, date->last, date_->first, date_->last);

    // In the order of texts, 900 comes after 2400.
    if ((is_ordering() && (number || number_ || date_)) || (is_about_dates_ && date_)) return std::nullopt;
    const std::u32string text = folded(value);
    return holds_between(text, text, text_, text_);
}

}  // namespace korol::tool
