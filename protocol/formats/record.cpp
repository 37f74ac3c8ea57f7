#include "protocol/formats/record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/formats/tables/cell_values.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/text/names.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {

const Field* find_field(std::span<const Field> fields, std::string_view key) {
    auto found = std::ranges::find(fields, key, &Field::key);
    if (found == fields.end())
        found = std::ranges::find_if(fields, [&](const Field& field) { return same_word(field.key, key); });
    return found == fields.end() ? nullptr : &*found;
}

Failure require_utf8(const Field& field) {
    return is_utf8(field.key) && is_utf8(field.value) ? Failure{} : fail(say::field_not_utf8(echo(field.key)));
}

bool Record::set(Field field) {
    const auto found = std::ranges::find(fields, field.key, &Field::key);
    if (found == fields.end()) {
        fields.push_back(std::move(field));
        return false;
    }
    std::swap(*found, field);
    return found->value != field.value;
}

std::string known_value(std::span<const Field> fields, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        const Field* field = find_field(fields, key);
        if (field != nullptr && field->value.find_first_not_of("?. ") != std::string::npos)
            return printable(fmt::to_string(fmt::join(split_words(field->value), " ")));
    }
    return "";
}

std::string Record::player(Color side) const {
    const Field* field = find(name(side));
    return field == nullptr ? "" : known_value(std::array{Field{"name", name_in(*field)}}, {"name"});
}

std::string Record::title() const {
    for (const std::string_view key : {"title", "id", "PuzzleId"}) {
        if (const Field* field = find(key)) return field->value;
    }
    const Field* white = find("White");
    const Field* black = find("Black");
    if (white != nullptr || black != nullptr)
        return fmt::format("{} - {}", white != nullptr ? name_in(*white) : "?",
                           black != nullptr ? name_in(*black) : "?");
    const Field* event = find("Event");
    return event != nullptr ? event->value : "";
}

Field main_line_field(const Diagram& start, std::span<const Move> moves) {
    return {std::string{moves_key}, moves.empty() ? "" : line_text(*Position::from(start), moves, Notation::uci)};
}

Record game_of(std::span<const Move> moves, std::vector<Field> fields) {
    // Without a move it is written as the position that it is.
    if (moves.empty()) return {Diagram::start(), std::move(fields)};
    return {Diagram::start(), std::move(fields), Movetext{moves.begin(), moves.end()}};
}

}  // namespace korol
