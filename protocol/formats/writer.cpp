#include "protocol/formats/writer.hpp"

#include <algorithm>

#include "protocol/notation/move_writer.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr std::size_t most_keys_listed = 30;

}  // namespace

void Losses::remember(Keys& keys, std::string_view key) {
    if (keys.size() <= most_keys_listed && std::ranges::find(keys, key) == keys.end()) keys.emplace_back(key);
}

void Losses::drop(std::string_view key) { remember(dropped_, key); }
void Losses::rename(std::string_view key, std::string_view new_key) {
    remember(renamed_, fmt::format("{} to {}", key, new_key));
}
void Losses::flatten(std::string_view key) { remember(flattened_, key); }

std::string Losses::warning() const {
    std::vector<std::string> parts;
    const auto list = [&](std::string_view what, const Keys& keys) {
        Keys shown;
        for (const std::string& key : keys)
            shown.push_back(shown.size() < most_keys_listed ? printable(key.substr(0, 80)) : "more");
        if (!shown.empty()) parts.push_back(fmt::format("{} {}", what, enumerate(shown)));
    };
    list("dropped", dropped_);
    list("renamed", renamed_);
    list("put blanks for the line breaks in", flattened_);
    return parts.empty() ? "" : fmt::format("the output format cannot hold everything: {}", fmt::join(parts, "; "));
}

Failure Writer::write(const Record& record) {
    for (const Field& field : record.fields) {
        if (!holds_text()) {
            losses_.drop(field.key);
        } else if (!is_utf8(field.key) || !is_utf8(field.value)) {
            return fail(
                "the text of {} is not UTF-8; name the file's encoding, as in --encoding latin1 or --encoding cp1251",
                echo(field.key));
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
