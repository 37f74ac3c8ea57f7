#include "protocol/formats/tables/csv_layout.hpp"

#include <algorithm>

#include "protocol/formats/pgn/tags.hpp"
#include "protocol/formats/pgn/words.hpp"
#include "protocol/formats/tables/game_cell.hpp"
#include "protocol/formats/tables/headings.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// The cells of a row under those of a header.
std::vector<Field> named_cells(const CsvRow& header, const CsvRow& row) {
    std::vector<Field> cells;
    for (std::size_t column = 0; column < header.cells.size(); ++column)
        cells.push_back({std::string{header.text(column)}, std::string{row.text(column)}});
    return cells;
}

bool is_whole_fen(std::string_view cell) {
    return cell.find_first_of(",;\t") == std::string_view::npos && evidence_in("", cell, {}) == Evidence::fen;
}

bool suggests_positions(std::string_view heading) {
    const std::string lower = to_lower(heading);
    constexpr std::array<std::string_view, 4> words{"fen", "epd", "position", "board"};
    return heads_moves(heading) ||
           std::ranges::any_of(words, [&](auto word) { return lower.starts_with(word) || lower.ends_with(word); });
}

bool names_positions(std::string_view heading) { return is_spelled_as(heading, {"epd", "position", "board"}); }

/// A title above PGN or EPD may have a comma, and so may the line below it.
bool is_plausible(const CsvRow& header, const CsvRow& row, PositionCell position) {
    if (position.is_game && heads_moves(header.text(position.index))) return true;
    if (!position.is_game)
        return row.text(position.index).find(';') == std::string_view::npos ||
               names_positions(header.text(position.index));
    return position.index > 0 && !opens_movetext(row.text(0)) &&
           row.text(0).find_first_of("[{") == std::string_view::npos;
}

std::optional<CsvLayout> with_named_column(const CsvRow& first, std::string_view text, char separator,
                                           const ReadOptions& options) {
    const auto named = find_position_cell(named_cells(first, {}), options);
    if (!named) return std::nullopt;
    const CsvRow second = read_csv_row(text.substr(first.size), separator);
    // Beside a board the word is rather a label or an operand, unless there is a FEN below it.
    if (has_board(first_line(text)) && !is_whole_fen(second.text(named->index))) return std::nullopt;
    return CsvLayout{separator, true, find_position_cell(named_cells(first, second), options)};
}

/// Any row without a position is a header, if the first row with one fits under it.
std::optional<CsvLayout> with_other_heading(const CsvRow& first, std::string_view text, char separator,
                                            const ReadOptions& options) {
    if (first.cells.size() < 2 && !heads_moves(first.text(0))) return std::nullopt;
    // A spreadsheet pads a title with empty cells.
    const auto is_telling = [](const auto& cell) { return cell && suggests_positions(*cell); };
    const bool is_title =
        !first.cells.back() && (first.text(1).empty() || std::ranges::none_of(first.cells, is_telling));
    if (is_title && !heads_moves(first.text(0))) return std::nullopt;
    if (resembles_fen(first_line(text)) || find_position_cell(named_cells(first, first), {})) return std::nullopt;
    std::vector<CsvRow> rows;
    for (text.remove_prefix(first.size); !text.empty() && rows.size() < 8; text.remove_prefix(rows.back().size)) {
        const CsvRow& row = rows.emplace_back(read_csv_row(text, separator));
        auto position = find_position_cell(named_cells(first, row), {});
        if (!position && position.error().is(say::no_position_cell)) continue;
        if (row.cells.size() != first.cells.size()) return std::nullopt;
        if (position) {
            const auto fills_column = [&](const CsvRow& other) { return !other.text(position->index).empty(); };
            // A row in between that fills the column too is more likely the header, and this one a title.
            const bool has_rival = std::ranges::count_if(rows, fills_column) > 1;
            if (!fills_column(first) || (has_rival && !suggests_positions(first.text(position->index))))
                return std::nullopt;
            if (!is_plausible(first, row, *position)) return std::nullopt;
        }
        return CsvLayout{separator, true,
                         options.column.empty() ? position : fail(say::no_such_column(echo(options.column)))};
    }
    return std::nullopt;
}

/// A title may have a comma and name some moves, so a game counts only in quotes, or with another below it.
std::optional<std::size_t> column_of_games(const CsvRow& first, std::string_view text, char separator) {
    const auto game = std::ranges::find_if(first.cells, [](const auto& cell) { return cell && holds_game({}, *cell); });
    if (game == first.cells.end()) return std::nullopt;
    const std::size_t column = game - first.cells.begin();
    if (opens_tag(**game)) {
        const std::string_view row = trim(text.substr(0, first.size));
        const bool is_whole =
            first.cells.size() > 1 || (row.ends_with('"') && row.find(**game) == std::string_view::npos);
        return is_whole && row.find("\"[") != std::string_view::npos ? std::optional{column} : std::nullopt;
    }
    const CsvRow second = read_csv_row(text.substr(first.size), separator);
    const bool has_like = second.cells.size() == first.cells.size() && holds_game({}, second.text(column));
    return first.cells.size() > 1 && has_like ? std::optional{column} : std::nullopt;
}

std::optional<CsvLayout> without_header(const CsvRow& first, std::string_view text, char separator,
                                        const ReadOptions& /*options*/) {
    const auto fen = std::ranges::find_if(first.cells, [](const auto& cell) { return cell && is_whole_fen(*cell); });
    // Behind a position, it is rather in an operand of EPD, such as a link.
    const bool is_epd =
        fen > first.cells.begin() && has_board(first.text(0)) && first_line(text).find(';') != std::string_view::npos;
    if (fen != first.cells.end() && first.cells.size() > 1 && !is_epd)
        return CsvLayout{separator, false, PositionCell{static_cast<std::size_t>(fen - first.cells.begin()), false}};
    const auto games = column_of_games(first, text, separator);
    return games ? std::optional{CsvLayout{separator, false, PositionCell{*games, true}}} : std::nullopt;
}

}  // namespace

std::optional<CsvLayout> find_csv_layout(std::string_view text, const ReadOptions& options) {
    std::vector<std::pair<char, CsvRow>> first_rows;
    for (const char separator : {',', ';', '\t', '|'})
        first_rows.emplace_back(separator, read_csv_row(text, separator));
    for (const auto find : {with_named_column, without_header, with_other_heading}) {
        for (const auto& [separator, first] : first_rows) {
            if (auto layout = find(first, text, separator, options)) return layout;
        }
    }
    return std::nullopt;
}

}  // namespace korol
