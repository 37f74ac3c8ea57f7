#include "protocol/language/message.hpp"

#include "protocol/text/names.hpp"

namespace korol {
namespace {

constexpr AnyPhrase silence{""};

const Message* find_in(std::span<const Argument> arguments, const AnyPhrase& phrase) {
    for (const Argument& argument : arguments) {
        const Message* found = nullptr;
        if (const auto* clause = std::get_if<Message>(&argument.value)) found = clause->find(phrase);
        if (const auto* list = std::get_if<List>(&argument.value)) found = find_in(*list, phrase);
        if (found != nullptr) return found;
    }
    return nullptr;
}

}  // namespace

Argument::Argument(SquareSet squares) : value(List{}) {
    for (const Square square : in_text_order(squares)) std::get<List>(value).emplace_back(square);
}

Message::Message() : phrase_(&silence) {}

Message::Message(const Phrase<>& phrase) : phrase_(&phrase) {}

Message::Message(const AnyPhrase& phrase, std::vector<Argument> arguments)
    : phrase_(&phrase), arguments_(std::make_shared<const List>(std::move(arguments))) {}

std::span<const Argument> Message::arguments() const {
    return arguments_ ? std::span{*arguments_} : std::span<const Argument>{};
}

const Message* Message::find(const AnyPhrase& phrase) const { return is(phrase) ? this : find_in(arguments(), phrase); }

}  // namespace korol
