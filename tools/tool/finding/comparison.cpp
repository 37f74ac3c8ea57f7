#include "tools/tool/finding/comparison.hpp"

#include <cstdlib>

#include "protocol/language/phrases/tool.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::tool {
namespace {

std::optional<double> number_in(std::string_view text) {
    return is_decimal(text) ? std::optional{std::strtod(std::string{text}.c_str(), nullptr)} : std::nullopt;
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
      number_(is_about_dates_ ? std::nullopt : number_in(wanted)),
      date_(read_date(wanted)),
      text_(folded(wanted)) {}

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
    const std::optional<double> number = is_about_dates_ ? std::nullopt : number_in(value);
    if (number && number_) return holds_between(*number, *number, *number_, *number_);
    const std::optional<DateSpan> date = date_ ? read_date_of_time(value) : std::nullopt;
    if (date) return holds_between(date->first, date->last, date_->first, date_->last);

    // In the order of texts, 900 comes after 2400.
    if ((is_ordering() && (number || number_ || date_)) || (is_about_dates_ && date_)) return std::nullopt;
    const std::u32string text = folded(value);
    return holds_between(text, text, text_, text_);
}

}  // namespace korol::tool
