#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace korol {

/// Splits the lines of one CSV row into cells.
class CsvRow {
public:
    explicit CsvRow(char separator) : separator_(separator) {}

    /// Returns false while a quoted cell is still open, and the row goes on in the next line.
    bool add_line(std::string_view text, std::string_view ending);

    /// A cell with nothing in it is absent, but `""` is an empty text. It stops growing past the limit on fields.
    std::vector<std::optional<std::string>> cells;
    /// A cell ran over several lines and did not end at its closing quote, so it has probably swallowed other rows.
    bool has_stray_quote = false;

private:
    bool finish_quoted(std::string_view& text);

    char separator_;
    bool in_quotes_ = false;
};

/// Quoted if need be, and guarded by an apostrophe if a spreadsheet would take it for a formula.
std::string csv_cell(std::string_view text);
std::string without_formula_guard(std::string cell);

}  // namespace korol
