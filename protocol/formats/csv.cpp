// CSV with any common separator. The position is in the column headed FEN.

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "protocol/files/temporary_file.hpp"
#include "protocol/formats/csv_cells.hpp"
#include "protocol/formats/format.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/notation/move_reader.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

struct Layout {
    char separator;
    std::size_t fen_column;
    bool has_header;
};

bool heads_fen(std::string_view cell) { return same_word(trim(plain_notation(cell)), "fen"); }

bool is_whole_fen(std::string_view cell) {
    Notes ignored;
    return has_board(cell) && cell.find_first_of(",;\t") == std::string_view::npos &&
           read_fen(cell, Variant::standard, ignored);
}

/// The layout under which a line is a header, or else a row of data with more cells than the FEN.
std::optional<Layout> find_layout(std::string_view line) {
    for (const bool header : {true, false}) {
        for (const char separator : {',', ';', '\t', '|'}) {
            CsvRow row{separator};
            row.add_line(line, {});
            const auto found = std::ranges::find_if(
                row.cells, [&](const auto& cell) { return cell && (header ? heads_fen(*cell) : is_whole_fen(*cell)); });
            if (found == row.cells.end() || (header ? has_board(line) : row.cells.size() < 2)) continue;
            return Layout{separator, static_cast<std::size_t>(found - row.cells.begin()), header};
        }
    }
    return std::nullopt;
}

bool is_csv(std::string_view line) {
    const auto layout = find_layout(line);
    if (!layout) return false;
    if (layout->has_header) return true;
    // A board with tabs or semicolons after it is more likely a FEN with odd blanks, or EPD.
    const bool could_be_epd = layout->fen_column == 0 && layout->separator == ';';
    const bool lone_board = layout->separator == '\t' && line.find(' ') == std::string_view::npos;
    return !could_be_epd && !lone_board;
}

/// In lichess's puzzle export, the FEN is one ply before the puzzle.
Failure start_puzzle(Record& record) {
    const auto moves =
        std::ranges::find_if(record.fields, [](const Field& field) { return same_word(field.key, "Moves"); });
    if (moves == record.fields.end()) return fail(say::puzzle_without_moves);
    const auto position = Position::from(record.diagram);
    if (!position) return fail(say::puzzle_not_playable);

    std::string_view solution = moves->value;
    const auto first = read_move(*position, take_word(solution));
    if (!first) return first.error();
    record.diagram = position->after(*first).diagram();
    *moves = {"Solution", std::string{trim(solution)}};
    return std::nullopt;
}

class CsvReader final : public Reader {
public:
    using Reader::Reader;

    bool next(Entry& entry) override {
        while (auto line = lines_.next()) {
            entry.begin(lines_.number());
            skip(line->text, byte_order_mark);
            if (line->too_long) {
                entry.refuse(entry.line, record_too_large());
                return true;
            }
            if (is_code_fence(line->text)) continue;
            if (!layout_) layout_ = find_layout(line->text);
            if (layout_ ? read_row(*line, entry) : read_preamble(line->text, entry)) return true;
        }
        return false;
    }

private:
    using Cells = decltype(CsvRow::cells);

    // These return false for a line that gives no entry.

    bool read_preamble(std::string_view text, Entry& entry) const {
        if (text.starts_with("sep=") || is_only_punctuation(text)) return false;
        if (has_board(text)) {
            read_diagram(text, entry);
        } else {
            entry.skip_title(text);
        }
        return true;
    }

    bool read_row(TextLine line, Entry& entry) {
        CsvRow row{layout_->separator};
        for (std::size_t size = 0; !row.add_line(line.text, line.ending);) {
            size += line.text.size() + 1;
            const auto more = lines_.next();
            if (!more || more->too_long || size > max_record_bytes) {
                entry.refuse(entry.line, more ? record_too_large() : fail(say::cell_never_closed));
                return true;
            }
            line = *more;
        }
        if (row.has_stray_quote) {
            entry.refuse(entry.line, fail(say::cell_swallows_rows(lines_.number())));
            return true;
        }
        if (!layout_->has_header && layout_->fen_column == 1 &&
            line.text.find("://lichess.org/") != std::string_view::npos) {
            entry.refuse(entry.line, fail(say::puzzles_without_header));
            return true;
        }
        Cells& cells = row.cells;
        if (std::ranges::all_of(cells, [](const auto& cell) { return !cell || trim(*cell).empty(); })) return false;

        // Files joined by `cat` repeat their header.
        const std::size_t fen_column = layout_->fen_column;
        if (fen_column < cells.size() && heads_fen(cells[fen_column].value_or(""))) {
            read_header(cells);
            return false;
        }
        if (fen_column >= cells.size() || !cells[fen_column]) {
            entry.refuse(entry.line, fail(say::fen_cell_empty));
            return true;
        }
        read_diagram(*cells[fen_column], entry);
        read_fields(cells, entry);
        if (is_puzzle_export_ && !entry.is_refused()) {
            omit(entry.line);
            if (auto failure = start_puzzle(entry.record)) entry.refuse(entry.line, *failure);
        }
        return true;
    }

    void read_header(const Cells& cells) {
        header_ = cells;
        const auto has = [&](std::string_view key) {
            return std::ranges::any_of(cells, [&](const auto& cell) { return cell && same_word(trim(*cell), key); });
        };
        is_puzzle_export_ = has("PuzzleId") && has("Moves");
    }

    void read_fields(Cells& cells, Entry& entry) const {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (column == layout_->fen_column || !cells[column]) continue;
            if (layout_->has_header && column >= header_.size()) {
                if (cells[column]->empty()) continue;
                entry.refuse(entry.line, fail(say::row_too_long(cells.size(), header_.size())));
            }
            const bool named = column < header_.size() && header_[column];
            entry.add_field({named ? without_formula_guard(*header_[column]) : fmt::format("column {}", column + 1),
                             without_formula_guard(std::move(*cells[column]))});
        }
    }

    std::optional<Layout> layout_;
    Cells header_;
    bool is_puzzle_export_ = false;
};

/// The header must name the columns of all records, so the rows wait in a temporary file.
class CsvWriter final : public Writer {
public:
    using Writer::Writer;

    void finish() override {
        // With both of these columns the file would be read as lichess's export, and a move be played.
        const bool has_puzzle_id =
            std::ranges::any_of(keys_, [](const std::string& key) { return same_word(trim(key), "PuzzleId"); });
        std::set<std::string> taken{keys_.begin(), keys_.end()};
        sink_.write("FEN");
        for (const std::string& key : keys_) {
            sink_.write(',' + csv_cell(has_puzzle_id && same_word(trim(key), "Moves") ? claim(key, key, taken) : key));
        }
        sink_.write("\n");

        spool_.rewind();
        std::string row;
        for (RowSize size{}; spool_.read({reinterpret_cast<char*>(&size), sizeof size});) {
            row.resize(size.bytes);
            spool_.read(row);
            sink_.write(row.append(keys_.size() - size.cells, ',').append("\n"));
        }
    }

private:
    struct RowSize {
        std::size_t bytes, cells;
    };

    void append(const Record& record, std::string& /*out*/) override {
        std::map<std::string_view, int> seen;
        std::vector<std::string> cells;
        for (const Field& field : record.fields) {
            // A key that a record repeats gets a further column.
            const std::pair wanted{field.key, seen[field.key]++};
            if (!columns_.contains(wanted) && keys_.size() == max_fields) {
                losses_.drop(field.key);
                continue;
            }
            const auto [column, is_new] = columns_.try_emplace(wanted, keys_.size());
            if (is_new) keys_.push_back(field.key);
            cells.resize(std::max(cells.size(), column->second + 1));
            cells[column->second] = csv_cell(field.value);
        }

        std::string row;
        append_fen(row, record.diagram);
        for (const std::string& cell : cells) row.append(",").append(cell);
        const RowSize size{row.size(), cells.size()};
        spool_.write({reinterpret_cast<const char*>(&size), sizeof size});
        spool_.write(row);
    }

    std::vector<std::string> keys_;
    std::map<std::pair<std::string, int>, std::size_t> columns_;
    TemporaryFile spool_{fs::temp_directory_path(), say::csv_spool};
};

}  // namespace

constinit const Format csv_format{"csv", ".csv .tsv", is_csv, make_reader<CsvReader>, make_writer<CsvWriter>};

}  // namespace korol
