#include "protocol/formats/tables/cell_values.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/formats/tables/headings.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

/// The first of those members that the text has, if it is an object.
std::optional<Field> member_of(std::string_view text, std::initializer_list<std::string_view> keys) {
    const auto is_mentioned = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
    if (!text.starts_with("{\"") || std::ranges::none_of(keys, is_mentioned)) return std::nullopt;
    const auto to_its_members = [](int depth, auto /*event*/, const auto& /*value*/) { return depth <= 2; };
    const auto object = nlohmann::json::parse(text, to_its_members, false);
    for (const std::string_view key : keys) {
        const auto member = object.find(key);
        if (member == object.end()) continue;
        if (member->is_string()) return Field{std::string{key}, member->get<std::string>()};
        if (member->is_array()) return Field{std::string{key}, member->dump(), Field::Form::json};
    }
    return std::nullopt;
}

bool is_list_of_words(std::string_view text) {
    return skip(text, "[") && text.ends_with(']') && trim_left(text).find_first_of("\"']") == 0;
}

}  // namespace

std::optional<std::string> moves_in(const Field& cell) {
    const std::string_view value = trim(cell.value);
    if (value.starts_with("{\"")) {
        const auto member =
            same_word(cell.key, "state") || heads_moves(cell.key) ? member_of(value, {"pgn", "moves"}) : std::nullopt;
        return member ? moves_in(*member) : std::nullopt;
    }

    std::string text{value};
    if (is_list_of_words(value) && heads_moves(cell.key)) {
        const auto is_syntax = [](char c) { return std::string_view{"[]\"',"}.find(c) != std::string_view::npos; };
        std::ranges::replace_if(text, is_syntax, ' ');
        return std::string{trim(text)};
    }
    if (cell.form == Field::Form::json) return std::nullopt;
    if (heads_moves(cell.key) && std::ranges::none_of(value, is_blank)) std::ranges::replace(text, ',', ' ');
    return text;
}

std::string name_in(const Field& cell) {
    if (const auto member = member_of(cell.value, {"key", "name", "username"})) return member->value;
    return cell.form == Field::Form::json ? "" : cell.value;
}

}  // namespace korol
