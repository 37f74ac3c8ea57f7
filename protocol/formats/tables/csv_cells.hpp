#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace korol {

struct CsvRow {
    /// A cell with nothing in it is absent, but `""` is an empty text. It stops growing past the limit on fields.
    std::vector<std::optional<std::string>> cells;
    /// In bytes, with the line's ending.
    std::size_t size = 0;
    /// It ran to the end of the text, so more text might make it another row.
    bool is_cut_off = false;
    /// A quote was opened, and not closed at the end of a cell. The row is then just its first line.
    bool has_stray_quote = false;

    [[nodiscard]] bool is_empty() const;
    /// As under the header of a Markdown table.
    [[nodiscard]] bool is_rule() const;
    /// Empty if the cell is absent.
    [[nodiscard]] std::string_view text(std::size_t column) const;
};

/// Splits the row that starts the text into cells.
CsvRow read_csv_row(std::string_view text, char separator);

/// Quoted if need be, and guarded by an apostrophe if a spreadsheet would take it for a formula.
std::string csv_cell(std::string_view text);
std::string without_formula_guard(std::string cell);

}  // namespace korol
