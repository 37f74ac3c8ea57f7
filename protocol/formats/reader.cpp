#include "protocol/formats/reader.hpp"

#include "protocol/language/phrases/fen.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/fen_finder.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {

void Entry::begin(std::size_t at_line) {
    kind = Kind::position;
    line = at_line;
    is_from_game = has_game_as_field = was_given_by_its_end = omits_text = false;
    moves.clear();
    record.movetext.reset();
    record.fields.clear();
    notes.clear();
}

void Entry::refuse(std::size_t at_line, Error error) {
    if (is_refused()) return;
    kind = Kind::refusal;
    line = at_line;
    cause = std::move(error);
    notes.clear();
}

void Entry::note(Message message) {
    if (!is_refused() && notes.size() < 16) notes.push_back(std::move(message));
}

void Entry::skip_title(std::string_view text) {
    if (resembles_fen(text)) return refuse(line, fail(say::not_a_fen(echo(text))));
    kind = Kind::remark;
    notes = {say::skipped_title(echo(text))};
}

void Entry::add_field(Field field) {
    if (record.fields.size() >= max_fields) refuse(line, fail(say::too_many_fields(max_fields)));
    if (!is_refused()) record.fields.push_back(std::move(field));
}

void Entry::add_field(std::string_view key, std::string_view value) {
    if (record.fields.size() >= max_fields) refuse(line, fail(say::too_many_fields(max_fields)));
    if (is_refused()) return;
    // Moving a short string copies it, so these are written in their place.
    Field& field = record.fields.emplace_back();
    field.key.append(key);
    field.value.append(value);
}

std::optional<TextLine> Reader::next_line() {
    // It is made where it is returned: copying what was just written stalls the processor.
    std::optional<TextLine> line = lines_.next();
    for (; line; line = lines_.next()) {
        line->text = without_file_marks(line->text);
        if (line->too_long || (!line->text.empty() && !is_code_fence(line->text))) break;
    }
    return line;
}

void Reader::read_diagram(std::string_view fen, Entry& entry) const {
    const auto diagram = read_fen(fen, options_.variant, entry.notes);
    if (diagram) {
        entry.record.diagram = *diagram;
    } else {
        entry.refuse(entry.line, diagram.error());
    }
}

std::string_view without_end_marks(std::string_view line) {
    while (drop_last(line, end_marks) || drop_last(line, " \t\n\v\f\r")) {
    }
    return line;
}

std::string_view without_file_marks(std::string_view line) {
    if (!line.empty() && line.front() > ' ' && line.back() > ' ' && is_ascii(line.front())) return line;
    while (skip(line, byte_order_mark) || skip(line, "\x1A") || skip(line, {"\0", 1})) {
    }
    return trim_left(without_end_marks(line));
}

bool is_code_fence(std::string_view line) { return skip(line, "```") && std::ranges::all_of(line, is_letter); }

Error record_too_large() { return fail(say::record_too_large(max_record_bytes >> 20)); }

Error nested_too_deep() { return fail(say::nested_too_deep(max_nesting)); }

}  // namespace korol
