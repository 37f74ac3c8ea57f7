// FEN and EPD: one position a line. People mix the two, so they share a reader.

#include <fmt/format.h>

#include <algorithm>

#include "protocol/formats/format.hpp"
#include "protocol/language/phrases/fen.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr std::string_view no_break_space = "\u00a0";
constexpr std::string_view epd_escaped = "\\\"\n\r\t";
constexpr std::string_view epd_escapes = "\\\"nrt";

bool is_comment(std::string_view text) {
    return text.starts_with('#') || text.starts_with("//") || text.starts_with('%');
}

/// Takes a string whose opening quote is gone already. Nothing if it is never closed.
std::optional<std::string> take_epd_string(std::string_view& text) {
    std::string value;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (skip(text, "\"")) return value;
        const std::size_t escape =
            text.size() > 1 && text[0] == '\\' ? epd_escapes.find(text[1]) : std::string_view::npos;
        value += escape == std::string_view::npos ? text.front() : epd_escaped[escape];
        if (escape != std::string_view::npos) text.remove_prefix(1);
    }
    return std::nullopt;
}

/// One string loses its quotes. Anything else is kept as it is written.
Result<std::string> take_operands(std::string_view& text) {
    const std::string_view start = trim_left(text);
    std::string last_string;
    int count = 0;
    for (text = start; !text.empty() && text.front() != ';'; text = trim_left(text), ++count) {
        if (!skip(text, "\"")) {
            take_while(text, [](char c) { return !is_blank(c) && c != ';'; });
        } else if (auto string = take_epd_string(text)) {
            last_string = std::move(*string);
        } else {
            return fail(say::operand_never_closed(echo(start)));
        }
    }
    if (count == 1 && start.front() == '"') return last_string;
    return std::string{trim(start.substr(0, start.size() - text.size()))};
}

Failure read_operations(std::string_view text, Entry& entry) {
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
            return fail(say::text_after_fen(echo(before)));
        }
        const auto operands = take_operands(text);
        if (!operands) return operands.error();

        Failure failure;
        const Diagram& diagram = entry.record.diagram;
        const auto contradicts = [&](int counter, int unset) {
            return counter != unset && to_number<int>(*operands) != counter;
        };
        if ((opcode == "hmvc" && contradicts(diagram.clock, 0)) ||
            (opcode == "fmvn" && contradicts(diagram.move_number, 1))) {
            failure = fail(say::counter_contradicted(opcode, echo(*operands)));
        } else if (opcode == "hmvc") {
            failure = read_clock(*operands, entry.record.diagram);
        } else if (opcode == "fmvn") {
            failure = read_move_number(*operands, entry.record.diagram);
        } else if (opcode == "moves" && text.empty()) {
            failure = fail(say::moves_after_fen);
        } else {
            entry.add_field({std::string{opcode}, *operands});
        }
        if (failure) return failure;
    }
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

    Failure read(std::string_view text, Entry& entry) const {
        // Nearly every line starts with its board, so only the others pay for a search.
        if (std::string_view rest = text; !take_fen(rest, options_.variant, entry.record.diagram, entry.notes)) {
            return read_operations(rest, entry);
        }
        entry.notes.clear();
        if (!in_data_ && !has_board(text)) {
            entry.skip_title(text);
            return std::nullopt;
        }

        FoundFen found = find_fen(text);
        if (!found.label.empty()) entry.add_field({"title", std::move(found.label)});
        std::string_view rest = found.text;
        if (auto failure = take_fen(rest, options_.variant, entry.record.diagram, entry.notes)) return failure;
        return read_operations(rest, entry);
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

/// Moves and numbers stand bare, as other programs expect. All else is a string.
bool stands_bare(std::string_view opcode, std::string_view value) {
    if (opcode == "id" || (opcode.size() == 2 && (opcode[0] == 'c' || opcode[0] == 'v') && is_digit(opcode[1])))
        return false;
    const bool holds_moves =
        opcode == "bm" || opcode == "am" || opcode == "pm" || opcode == "sm" || opcode == "pv" || opcode == "sv";
    const std::string_view signs = holds_moves ? " +-#=!?" : "+-.";
    return value == trim(value) && std::ranges::all_of(value, [&](char c) {
               return is_digit(c) || (holds_moves && is_letter(c)) || signs.find(c) != std::string_view::npos;
           });
}

class EpdWriter final : public Writer {
public:
    using Writer::Writer;

private:
    void append(const Record& record, std::string& out) override {
        append_epd_fields(out, record.diagram);
        for (const Field& field : record.fields) {
            std::set<std::string> counters{"hmvc", "fmvn"};
            const std::string opcode = identifier(field.key);
            if (opcode.empty()) {
                losses_.drop(field.key);
            } else {
                append_operation(out, claim(field.key, opcode, counters), field.value);
            }
        }
        if (record.diagram.clock != 0) append_operation(out, "hmvc", fmt::to_string(record.diagram.clock));
        if (record.diagram.move_number != 1) append_operation(out, "fmvn", fmt::to_string(record.diagram.move_number));
        out += '\n';
    }

    static void append_operation(std::string& out, std::string_view opcode, std::string_view value) {
        out.append(" ").append(opcode);
        if (!stands_bare(opcode, value)) {
            out += " \"";
            for (const char c : value) {
                const std::size_t escape = epd_escaped.find(c);
                if (escape != std::string_view::npos) out += '\\';
                out += escape == std::string_view::npos ? c : epd_escapes[escape];
            }
            out += '"';
        } else if (!value.empty()) {
            out.append(" ").append(value);
        }
        out += ';';
    }
};

}  // namespace

constinit const Format fen_format{"fen", ".fen", is_fen_line, make_reader<FenLineReader>, make_writer<FenWriter>};
constinit const Format epd_format{"epd", ".epd", is_fen_line, make_reader<FenLineReader>, make_writer<EpdWriter>};

}  // namespace korol
