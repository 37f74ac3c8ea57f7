#include "protocol/formats/writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/formats/reader.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/formats.hpp"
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

void Losses::drop(std::string_view key) {
    // Record after record drops the same keys in the same order, so the next is tried first.
    if (next_dropped_ >= dropped_.size() || dropped_[next_dropped_].key != key) {
        next_dropped_ = std::ranges::find(dropped_, key, &Loss::key) - dropped_.begin();
        if (next_dropped_ == dropped_.size()) remember(dropped_, key);
    }
    ++next_dropped_;
}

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
    if (dropped_annotations_) parts.emplace_back(say::dropped_annotations);
    return parts.empty() ? std::nullopt : std::optional{say::format_cannot_hold(parts)};
}

std::string TakenKeys::take(const std::string& wanted) {
    const auto [first, is_free] = last_suffix_.emplace(wanted, 1);
    if (is_free) return wanted;
    for (;;) {
        std::string numbered = fmt::format("{}_{}", wanted, ++first->second);
        if (last_suffix_.emplace(numbered, 1).second) return numbered;
    }
}

Failure Writer::write(const Record& record) {
    if (record.movetext && !holds_movetext()) return write(with_moves_as_field(record));
    if (holds_text() && record.fields.size() > max_fields) return fail(say::too_many_fields(max_fields));
    for (const Field& field : record.fields) {
        if (!holds_text()) {
            losses_.drop(field.key);
        } else if (auto failure = require_utf8(field)) {
            return failure;
        }
    }
    buffer_.clear();
    append(record, buffer_);
    if (record.movetext && !is_utf8(buffer_)) return fail(say::field_not_utf8(echo("comment")));
    // Escapes can make it so.
    if (buffer_.size() > max_record_bytes) return record_too_large();
    put(buffer_);
    return std::nullopt;
}

Record Writer::with_moves_as_field(const Record& game) {
    const std::vector<Move> moves = main_line_of(*game.movetext);
    if (moves.size() < game.movetext->size()) losses_.drop_annotations();
    Record record{game.diagram, game.fields};
    std::erase_if(record.fields,
                  [](const Field& field) { return field.repeats_game && same_word(field.key, moves_key); });
    if (record.set(main_line_field(game.diagram, moves))) losses_.drop(moves_key);
    return record;
}

std::string Writer::identifier(std::string_view key) {
    if (key.empty() || !is_letter(key.front()) || !std::ranges::all_of(key, is_ascii)) return {};
    std::string word{key};
    std::ranges::replace_if(word, [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
    return word;
}

std::string Writer::claim(std::string_view key, const std::string& wanted, TakenKeys& taken) {
    std::string free = taken.take(wanted);
    if (free != key) losses_.rename(key, free);
    return free;
}

std::string Writer::flattened(std::string_view key, std::string text, std::string_view characters) {
    if (characters.empty() && text.find('\0') == std::string::npos) return text;
    for (char& c : text) {
        if (c != '\0' && characters.find(c) == std::string_view::npos) continue;
        c = ' ';
        losses_.flatten(key);
    }
    return text;
}

}  // namespace korol
