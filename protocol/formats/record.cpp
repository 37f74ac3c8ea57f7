#include "protocol/formats/record.hpp"

#include <algorithm>

#include "protocol/text/words.hpp"

namespace korol {

const Field* Record::find(std::string_view key) const {
    const auto found = std::ranges::find_if(fields, [&](const Field& field) { return same_word(field.key, key); });
    return found == fields.end() ? nullptr : &*found;
}

std::string Record::title() const {
    for (const std::string_view key : {"title", "id", "PuzzleId"}) {
        if (const Field* field = find(key)) return field->value;
    }
    const Field* white = find("White");
    const Field* black = find("Black");
    if (white != nullptr && black != nullptr) return white->value + " - " + black->value;
    const Field* event = find("Event");
    return event != nullptr ? event->value : "";
}

}  // namespace korol
