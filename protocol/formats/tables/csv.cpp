// CSV with any common separator. One column holds the positions or the games.

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "protocol/formats/format.hpp"
#include "protocol/formats/tables/csv_layout.hpp"
#include "protocol/formats/tables/headings.hpp"
#include "protocol/formats/tables/table_record.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// A board with tabs or semicolons after it may be a FEN with odd blanks, or EPD.
bool is_rather_epd(const CsvRow& row, const CsvLayout& layout) {
    if (layout.has_header || layout.position->index > 0) return false;
    if (layout.separator != '\t') return layout.separator == ';';
    const auto ends_operation = [](const std::optional<std::string>& cell) { return cell && cell->ends_with(';'); };
    const bool is_one_operation = row.cells.size() == 2 && is_common_opcode(first_word(row.text(1))) &&
                                  row.text(1).find(' ') != std::string_view::npos;
    const bool fields_go_on =
        split_words(row.text(0)).size() < 4 && (row.text(1) == "w" || row.text(1) == "b" || row.text(1) == "-");
    const bool has_blank =
        std::ranges::any_of(row.cells, [](const auto& cell) { return cell && cell->find(' ') != std::string::npos; });
    return fields_go_on || !has_blank || is_one_operation || std::ranges::any_of(row.cells, ends_operation);
}

bool is_csv(const Sample& sample) {
    const auto layout = find_csv_layout(sample.text, sample.options);
    return layout && !is_rather_epd(read_csv_row(sample.text, layout->separator), *layout);
}

class CsvReader final : public Reader {
public:
    using Reader::Reader;

    bool next(Entry& entry) override {
        while (!lines_.peek(1).empty() && (!layout_ || layout_->position)) {
            entry.begin(lines_.number() + 1);
            if (layout_ ? read_row(entry) : read_preamble(entry)) return true;
        }
        return false;
    }

private:
    /// Nothing if it is too large, and then a line has been dropped.
    std::optional<CsvRow> take_row() {
        CsvRow row;
        const bool fits = lines_.peek_until([&](std::string_view text) {
            row = read_csv_row(text, layout_->separator);
            return !row.is_cut_off;
        });
        if (!fits) {
            lines_.next();
            return std::nullopt;
        }
        lines_.skip(row.size);
        return row;
    }

    // These return false for a line that gives no entry.

    bool read_preamble(Entry& entry) {
        layout_ = find_csv_layout(lines_.peek(sample_size).substr(0, sample_size), options_);
        if (!layout_) return read_line_above_table(entry);
        if (layout_->has_header) read_header(take_row().value_or(CsvRow{}));
        if (!layout_->position) {
            entry.refuse(entry.line, layout_->position.error());
            return true;
        }
        // The heading of the positions is in no record.
        if (layout_->has_header && !same_word(header_.text(layout_->position->index), "fen")) omit(entry.line);
        return false;
    }

    bool read_line_above_table(Entry& entry) {
        const TextLine line = *lines_.next();
        const std::string_view text = without_file_marks(line.text);
        if (line.too_long) {
            entry.refuse(entry.line, record_too_large());
        } else if (text.starts_with("sep=") || is_code_fence(text) || is_only_punctuation(text)) {
            return false;
        } else if (has_board(text)) {
            read_diagram(text, entry);
        } else {
            entry.skip_title(text);
        }
        return true;
    }

    bool read_row(Entry& entry) {
        auto row = take_row();
        if (!row || row->has_stray_quote) {
            entry.refuse(entry.line, row ? fail(say::cell_never_closed) : record_too_large());
            return true;
        }
        if (row->is_empty() || row->is_rule() || (row->cells.size() == 1 && is_code_fence(row->text(0)))) return false;

        // Files joined by `cat` repeat their header.
        const auto [column, is_game] = *layout_->position;
        const std::string position{row->text(column)};
        if (!position.empty() &&
            (position == header_.text(column) || evidence_in(position, "", options_) == Evidence::heading)) {
            read_header(std::move(*row));
            return false;
        }
        if (!layout_->has_header && column == 1 && std::ranges::any_of(row->cells, links_to_lichess))
            entry.refuse(entry.line, fail(say::puzzles_without_header));
        if (swallows_a_row(*row)) entry.note(say::cell_holds_row);

        const std::size_t place = read_fields(*row, entry);
        if (is_puzzle_export_ && !is_game && entry.record.find("Moves") == nullptr)
            entry.refuse(entry.line, fail(say::puzzle_without_moves));
        if (is_game && !position.empty()) {
            read_game_record(place, options_, entry);
        } else {
            read_position_record(position, options_, entry);
        }
        return true;
    }

    static bool links_to_lichess(const std::optional<std::string>& cell) {
        return cell && cell->find("://lichess.org/") != std::string::npos;
    }

    /// Two stray quotes make a sound cell of all that lies between them.
    [[nodiscard]] bool swallows_a_row(const CsvRow& row) const {
        return std::ranges::any_of(row.cells, [&](const auto& cell) {
            std::string_view rest = cell ? std::string_view{*cell} : "";
            take_line(rest);
            if (rest.empty()) return false;
            const CsvRow inner = read_csv_row(rest, layout_->separator);
            return inner.cells.size() > 1 && evidence_in("", inner.text(layout_->position->index), {}) == Evidence::fen;
        });
    }

    void read_header(CsvRow row) {
        header_ = std::move(row);
        std::vector<Field> headings;
        for (const auto& cell : header_.cells) headings.push_back({cell.value_or(""), {}});
        is_puzzle_export_ = find_puzzle_moves(headings) != nullptr;
    }

    /// A game's moves stay among them. Returns their place.
    std::size_t read_fields(CsvRow& row, Entry& entry) const {
        std::size_t place = 0;
        auto& cells = row.cells;
        const auto& names = header_.cells;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (!cells[column] || (column == layout_->position->index && !layout_->position->is_game)) continue;
            if (layout_->has_header && column >= names.size()) {
                if (cells[column]->empty()) continue;
                entry.refuse(entry.line, fail(say::row_too_long(cells.size(), names.size())));
            }
            if (column == layout_->position->index) place = entry.record.fields.size();
            const bool named = column < names.size() && names[column];
            entry.add_field({named ? without_formula_guard(*names[column]) : fmt::format("column {}", column + 1),
                             without_formula_guard(std::move(*cells[column]))});
        }
        return place;
    }

    std::optional<CsvLayout> layout_;
    CsvRow header_;
    bool is_puzzle_export_ = false;
};

/// The header must name the columns of all records, so the rows wait in a spool.
class CsvWriter final : public Writer {
public:
    using Writer::Writer;

    void expect(std::string_view key) override { column_for({std::string{key}, 0}); }

    void finish() override {
        // With both of these columns the file would be read as lichess's export, and a move be played.
        std::vector<Field> headings;
        for (const std::string& key : keys_) headings.push_back({key, {}});
        const bool looks_like_puzzles = find_puzzle_moves(headings) != nullptr;
        TakenKeys taken;
        for (const std::string& key : keys_) taken.reserve(key);
        sink_.write("FEN");
        for (const std::string& key : keys_) {
            const bool is_misleading = looks_like_puzzles && same_word(key, "Moves");
            sink_.write(',' + csv_cell(is_misleading ? claim(key, key, taken) : flattened(key, key)));
        }
        sink_.write("\n");

        spool_->rewind();
        std::string row;
        for (RowSize size{}; spool_->read({reinterpret_cast<char*>(&size), sizeof size});) {
            row.resize(size.bytes);
            spool_->read(row);
            sink_.write(row.append(keys_.size() - size.cells, ',').append("\n"));
        }
    }

private:
    struct RowSize {
        std::size_t bytes, cells;
    };

    /// A key, and how often the record has had it before: one that repeats gets a further column.
    using Heading = std::pair<std::string, int>;

    /// Nothing if it is new, and the header is full.
    std::optional<std::size_t> column_for(const Heading& heading) {
        if (const auto known = columns_.find(heading); known != columns_.end()) return known->second;
        if (keys_.size() >= max_fields || header_size_ + heading.first.size() >= max_record_bytes / 4)
            return std::nullopt;
        header_size_ += keys_.emplace_back(heading.first).size();
        return columns_[heading] = keys_.size() - 1;
    }

    void append(const Record& record, std::string& out) override {
        std::map<std::string_view, int> seen;
        std::vector<std::string> cells;
        for (const Field& field : record.fields) {
            const auto column = column_for({field.key, seen[field.key]++});
            if (!column) {
                losses_.drop(field.key);
                continue;
            }
            cells.resize(std::max(cells.size(), *column + 1));
            cells[*column] = csv_cell(flattened(field.key, field.value));
        }

        append_fen(out, record.diagram);
        for (const std::string& cell : cells) out.append(",").append(cell);
        cells_in_row_ = cells.size();
    }

    void put(std::string_view row) override {
        const RowSize size{row.size(), cells_in_row_};
        spool_->write({reinterpret_cast<const char*>(&size), sizeof size});
        spool_->write(row);
    }

    std::size_t header_size_ = 0, cells_in_row_ = 0;
    std::vector<std::string> keys_;
    std::map<Heading, std::size_t> columns_;
    std::unique_ptr<Spool> spool_ = make_spool(say::csv_spool);
};

}  // namespace

constinit const Format csv_format{"csv", ".csv .tsv", is_csv, make_reader<CsvReader>, make_writer<CsvWriter>};

}  // namespace korol
