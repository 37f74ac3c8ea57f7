// FEN and EPD: one position a line. People mix the two, so they share a reader.

#include "protocol/formats/epd.hpp"

#include <fmt/format.h>

#include "protocol/formats/epd_operands.hpp"
#include "protocol/formats/format.hpp"
#include "protocol/language/phrases/fen.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr std::string_view no_break_space = "\u00a0";

bool is_comment(std::string_view text) {
    return text.starts_with('#') || text.starts_with("//") || text.starts_with('%');
}

/// Text that is no operation is kept, unless it could change what the position is.
Failure keep_loose_text(std::string_view& text, Entry& entry) {
    if (resembles_fen(text.substr(0, 200))) return fail(say::text_after_fen(echo(text)));
    const std::string_view loose = trim(take_while(text, [](char c) { return c != ';'; }));
    entry.add_field({"note", std::string{loose}});
    entry.note(say::kept_as_note(echo(loose)));
    return std::nullopt;
}

bool is_fen_line(const Sample& sample) { return has_board(sample.line); }

class FenLineReader final : public Reader {
public:
    using Reader::Reader;

    bool next(Entry& entry) override {
        auto line = next_line();
        for (; line && !line->too_long; line = next_line()) {
            if (is_comment(line->text) && !is_numbered(line->text)) {
                omit(lines_.number());
            } else if (!is_empty_row(line->text)) {
                break;
            }
        }
        if (!line) return false;

        entry.begin(lines_.number());
        const Failure failure = line->too_long ? record_too_large() : read(line->text, entry);
        if (failure) entry.refuse(entry.line, *failure);
        in_data_ |= entry.kind != Entry::Kind::remark;
        return true;
    }

private:
    /// "#3" before a board numbers it, or announces a mate. It does not comment it out.
    static bool is_numbered(std::string_view text) {
        return skip(text, "#") && !text.empty() && is_digit(text.front()) && has_board(text);
    }

    static bool is_empty_row(std::string_view text) {
        return !is_letter(text.front()) && !is_digit(text.front()) && is_only_punctuation(text);
    }

    Failure read(std::string_view text, Entry& entry) {
        // Nearly every line starts with its board, so only the others pay for a search.
        if (std::string_view rest = text; !take_fen(rest, options_.variant, entry.record.diagram, entry.notes)) {
            return read_epd_operations(rest, entry);
        }
        entry.notes.clear();
        if (!in_data_ && !has_board(text)) {
            entry.skip_title(text);
            return std::nullopt;
        }

        FoundFen found = find_fen(text);
        // A number or a link round the board is not kept.
        if (found.label.empty() && !is_only_punctuation(text.substr(0, text.find(found.text)))) omit(entry.line);
        if (!found.label.empty()) entry.add_field({"title", std::move(found.label)});
        std::string_view rest = found.text;
        if (auto failure = take_fen(rest, options_.variant, entry.record.diagram, entry.notes)) return failure;
        return read_epd_operations(rest, entry);
    }

    bool in_data_ = false;
};

class FenWriter final : public Writer {
public:
    using Writer::Writer;

private:
    [[nodiscard]] bool holds_text() const override { return false; }
    void append(const Record& record, std::string& out) override {
        append_fen(out, record.diagram);
        out += '\n';
    }
};

class EpdWriter final : public Writer {
public:
    using Writer::Writer;

private:
    void append(const Record& record, std::string& out) override {
        append_epd_fields(out, record.diagram);
        for (const Field& field : record.fields) {
            std::string opcode = identifier(field.key);
            if (opcode.empty()) {
                losses_.drop(field.key);
                continue;
            }
            if (opcode == "hmvc" || opcode == "fmvn") opcode += "_2";
            if (opcode != field.key) losses_.rename(field.key, opcode);
            out.append(" ").append(opcode);
            if (!stands_bare(opcode, field, record.diagram)) {
                const bool must_flatten = would_pass_for_path(field.value);
                out += ' ' + epd_string(flattened(field.key, field.value, must_flatten ? "\n\r\t" : ""));
            } else if (!field.value.empty()) {
                out += ' ' + field.value;
            }
            out += ';';
        }
        if (record.diagram.clock != 0) out += fmt::format(" hmvc {};", record.diagram.clock);
        if (record.diagram.move_number != 1) out += fmt::format(" fmvn {};", record.diagram.move_number);
        out += '\n';
    }
};

}  // namespace

Failure read_epd_operations(std::string_view text, Entry& entry) {
    while (!entry.is_refused()) {
        do {
            take_while(text, [](char c) { return is_blank(c) || c == ';'; });
        } while (skip(text, no_break_space));
        if (text.empty() || (!is_letter(text.front()) && is_only_punctuation(text))) break;
        if (is_comment(text)) {
            take_while(text, [](char c) { return c == '#' || c == '/' || c == '%'; });
            entry.add_field({"note", std::string{trim(text)}});
            break;
        }

        const std::string_view before = text;
        const std::string_view opcode =
            take_while(text, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
        const bool ends_there =
            text.empty() || is_blank(text.front()) || text.front() == ';' || skip(text, no_break_space);
        if (opcode.empty() || !is_letter(opcode.front()) || !ends_there) {
            text = before;
            if (auto failure = keep_loose_text(text, entry)) return failure;
            continue;
        }
        auto field = take_operands(opcode, text);
        if (!field) return field.error();
        const std::string& operands = field->value;

        Failure failure;
        const Diagram& diagram = entry.record.diagram;
        const auto contradicts = [&](int counter, int unset) {
            return counter != unset && to_number<int>(operands) != counter;
        };
        if ((opcode == "hmvc" && contradicts(diagram.clock, 0)) ||
            (opcode == "fmvn" && contradicts(diagram.move_number, 1))) {
            failure = fail(say::counter_contradicted(opcode, echo(operands)));
        } else if (opcode == "hmvc") {
            failure = read_clock(operands, entry.record.diagram);
        } else if (opcode == "fmvn") {
            failure = read_move_number(operands, entry.record.diagram);
        } else if (opcode == "moves" && text.empty()) {
            failure = fail(say::moves_after_fen);
        } else {
            entry.add_field(std::move(*field));
        }
        if (failure) return failure;
    }
    return std::nullopt;
}

constinit const Format fen_format{"fen", ".fen", is_fen_line, make_reader<FenLineReader>, make_writer<FenWriter>, true};
constinit const Format epd_format{"epd", ".epd", is_fen_line, make_reader<FenLineReader>, make_writer<EpdWriter>, true};

}  // namespace korol
