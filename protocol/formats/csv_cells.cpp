#include "protocol/formats/csv_cells.hpp"

#include <algorithm>
#include <utility>

#include "protocol/formats/record.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

bool is_number(std::string_view text) {
    if (!skip(text, "-")) skip(text, "+");
    const bool whole = !take_while(text, is_digit).empty();
    const bool fraction = skip(text, ".") && !take_while(text, is_digit).empty();
    return (whole || fraction) && text.empty();
}

bool needs_guard(std::string_view text) { return text.find_first_of("=+-@'\t\r") == 0 && !is_number(text); }

}  // namespace

bool CsvRow::add_line(std::string_view text, std::string_view ending) {
    const auto unquoted = [&](char c) { return c != separator_; };
    bool continued = in_quotes_;
    do {
        if (!in_quotes_) {
            if (cells.size() > max_fields + 1) return true;
            std::string_view start = text;
            take_while(start, [](char c) { return c == ' '; });
            in_quotes_ = skip(start, "\"");
            cells.emplace_back(in_quotes_ ? std::optional{""} : std::nullopt);
            text = start;
        }
        const bool spans_lines = std::exchange(continued, false);
        if (in_quotes_ && !finish_quoted(text)) {
            *cells.back() += ending;
            return false;
        }
        const std::string_view rest = trim(take_while(text, unquoted));
        has_stray_quote |= spans_lines && !rest.empty();
        if (!rest.empty()) cells.back() = cells.back().value_or("").append(rest);
    } while (skip(text, {&separator_, 1}));
    return true;
}

bool CsvRow::finish_quoted(std::string_view& text) {
    for (;;) {
        *cells.back() += take_while(text, [](char c) { return c != '"'; });
        if (!skip(text, "\"")) return false;
        if (!skip(text, "\"")) break;
        *cells.back() += '"';
    }
    in_quotes_ = false;
    return true;
}

std::string csv_cell(std::string_view text) {
    std::string cell = needs_guard(text) ? "'" : "";
    for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
    const bool plain =
        !text.empty() && text == trim(text) && text.find_first_of(",;|\t\"\r\n") == std::string_view::npos;
    return plain ? cell : '"' + cell + '"';
}

std::string without_formula_guard(std::string cell) {
    if (cell.starts_with('\'') && needs_guard(std::string_view{cell}.substr(1))) cell.erase(0, 1);
    return cell;
}

}  // namespace korol
