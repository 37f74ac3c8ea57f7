#include "protocol/formats/tables/csv_cells.hpp"

#include <algorithm>
#include <utility>

#include "protocol/formats/record.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

bool needs_guard(std::string_view text) { return text.find_first_of("=+-@'\t\r") == 0 && !is_decimal(text); }

std::string_view take_bare_cell(std::string_view& text, char separator) {
    std::string_view cell = trim(take_while(text, [&](char c) { return c != separator && c != '\n' && c != '\r'; }));
    while (drop_last(cell, end_marks)) {
    }
    return cell;
}

/// Takes a cell whose opening quote is there. Nothing if that quote is stray.
std::optional<std::string> take_quoted_cell(std::string_view& text, char separator) {
    const std::string_view start = text;
    std::string cell;
    text.remove_prefix(1);
    for (;;) {
        cell += take_while(text, [](char c) { return c != '"'; });
        if (!skip(text, "\"")) return std::nullopt;
        if (!skip(text, "\"")) break;
        cell += '"';
    }
    if (take_bare_cell(text, separator).empty()) return cell;
    if (first_line(cell).size() < cell.size()) return std::nullopt;

    // Whoever wrote it did not double the quotes that are text.
    const std::string_view written = trim(start.substr(0, start.size() - text.size()));
    const bool is_enclosed = written.ends_with('"') && !is_blank(written[cell.size() + 2]);
    return std::string{is_enclosed ? written.substr(1, written.size() - 2) : written};
}

}  // namespace

bool CsvRow::is_empty() const {
    return std::ranges::all_of(cells, [](const auto& cell) { return !cell || trim(*cell).empty(); });
}

bool CsvRow::is_rule() const {
    return std::ranges::all_of(
        cells, [](const auto& cell) { return !cell || cell->find_first_not_of("-:") == std::string::npos; });
}

std::string_view CsvRow::text(std::size_t column) const {
    return column < cells.size() && cells[column] ? std::string_view{*cells[column]} : "";
}

CsvRow read_csv_row(std::string_view text, char separator) {
    CsvRow row;
    std::string_view rest = text;
    skip(rest, byte_order_mark);
    do {
        take_while(rest, [](char c) { return c == ' '; });
        if (rest.starts_with('"')) {
            row.cells.push_back(take_quoted_cell(rest, separator));
            row.has_stray_quote = !row.cells.back();
        } else {
            const std::string_view cell = take_bare_cell(rest, separator);
            row.cells.push_back(cell.empty() ? std::nullopt : std::optional<std::string>{cell});
        }
    } while (!row.has_stray_quote && row.cells.size() <= max_fields + 1 && skip(rest, {&separator, 1}));

    take_line(rest);
    row.is_cut_off = rest.empty();
    if (row.has_stray_quote) take_line(rest = text);
    row.size = text.size() - rest.size();
    return row;
}

std::string csv_cell(std::string_view text) {
    std::string cell = needs_guard(text) ? "'" : "";
    for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
    const bool plain =
        !text.empty() && text == trim(text) && text.find_first_of(",;|\t\"\r\n\x1A") == std::string_view::npos;
    return plain ? cell : '"' + cell + '"';
}

std::string without_formula_guard(std::string cell) {
    if (cell.starts_with('\'') && needs_guard(std::string_view{cell}.substr(1))) cell.erase(0, 1);
    return cell;
}

}  // namespace korol
