#include "protocol/formats/writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr std::size_t most_keys_listed = 30;

}  // namespace

void Losses::remember(std::vector<Loss>& losses, std::string_view key, std::string_view new_key) {
    const auto is_known = [&](const Loss& loss) { return loss.key == key && loss.new_key == new_key; };
    if (losses.size() <= most_keys_listed && std::ranges::none_of(losses, is_known))
        losses.push_back({std::string{key}, std::string{new_key}});
}

void Losses::drop(std::string_view key) { remember(dropped_, key); }
void Losses::rename(std::string_view key, std::string_view new_key) { remember(renamed_, key, new_key); }
void Losses::flatten(std::string_view key) { remember(flattened_, key); }

std::optional<Message> Losses::warning() const {
    const auto shown = [](std::string_view key) { return printable(key.substr(0, 80)); };
    Messages parts;
    const auto list = [&](const Phrase<Messages>& what, const std::vector<Loss>& losses) {
        Messages keys;
        for (const auto& [key, new_key] : losses)
            keys.push_back(new_key.empty() ? say::verbatim(shown(key)) : say::key_to_key(shown(key), shown(new_key)));
        if (keys.size() > most_keys_listed) keys.back() = say::more_keys;
        if (!keys.empty()) parts.push_back(what(keys));
    };
    list(say::dropped_keys, dropped_);
    list(say::renamed_keys, renamed_);
    list(say::flattened_keys, flattened_);
    return parts.empty() ? std::nullopt : std::optional{say::format_cannot_hold(parts)};
}

Failure Writer::write(const Record& record) {
    for (const Field& field : record.fields) {
        if (!holds_text()) {
            losses_.drop(field.key);
        } else if (!is_utf8(field.key) || !is_utf8(field.value)) {
            return fail(say::field_not_utf8(echo(field.key)));
        }
    }
    buffer_.clear();
    append(record, buffer_);
    sink_.write(buffer_);
    return std::nullopt;
}

std::string Writer::identifier(std::string_view key) {
    if (key.empty() || !is_letter(key.front()) || !std::ranges::all_of(key, is_ascii)) return {};
    std::string word{key};
    std::ranges::replace_if(word, [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
    return word;
}

std::string Writer::claim(std::string_view key, const std::string& wanted, std::set<std::string>& taken) {
    std::string free = wanted;
    for (int number = 2; !taken.insert(free).second; ++number) free = fmt::format("{}_{}", wanted, number);
    if (free != key) losses_.rename(key, free);
    return free;
}

}  // namespace korol
