#pragma once

#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "engine/chess/castling.hpp"
#include "protocol/language/argument.hpp"
#include "protocol/language/pattern.hpp"

namespace korol {

/// What all phrases have in common. A phrase is known by its address.
struct AnyPhrase {
    /// See `Placeholder`.
    std::string_view english;
};

template <class... Parameters>
struct Phrase;
struct Argument;

/// Something to be said, as data: which phrase, and about what. Only a `Language` turns it into words.
class Message {
public:
    /// Says nothing.
    Message();
    Message(const Phrase<>& phrase);
    Message(const AnyPhrase& phrase, std::vector<Argument> arguments);

    [[nodiscard]] const AnyPhrase& phrase() const { return *phrase_; }
    [[nodiscard]] std::span<const Argument> arguments() const;

    [[nodiscard]] bool is(const AnyPhrase& phrase) const { return phrase_ == &phrase; }
    /// The first part that is of this phrase, be it the whole or a clause at any depth. Null if there is none.
    [[nodiscard]] const Message* find(const AnyPhrase& phrase) const;

private:
    const AnyPhrase* phrase_;
    std::shared_ptr<const std::vector<Argument>> arguments_;
};

using Messages = std::vector<Message>;
inline void append(Messages& messages, const Messages& more) {
    messages.insert(messages.end(), more.begin(), more.end());
}

/// Its items may be of several kinds.
using List = std::vector<Argument>;

struct Argument {
    template <class Value>
    explicit Argument(Value given) : value(std::move(given)) {}
    template <class Item>
    explicit Argument(std::vector<Item> items)
        : value(List(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()))) {}
    /// A list, by file and then rank.
    explicit Argument(SquareSet squares);

    std::variant<Number, Text, MoveText, Usage, Color, Role, Wing, Square, Man, Tally, Message, List> value;
};

/// A whole sentence or clause, with gaps. All of them are in phrases/, in the namespace `say`. Another language may
/// need an argument that English leaves unused, as a verb needs its subject's gender.
template <class... Parameters>
struct Phrase : AnyPhrase {
    consteval explicit Phrase(std::string_view pattern) : AnyPhrase{checked_pattern(pattern, sizeof...(Parameters))} {}
    Phrase(const Phrase&) = delete;
    Phrase& operator=(const Phrase&) = delete;

    // Out of line, since the readers' hot loops are full of refusals that hardly ever happen.
    [[nodiscard, gnu::noinline]] Message operator()(Parameters... arguments) const {
        List list;
        list.reserve(sizeof...(arguments));
        (list.emplace_back(std::move(arguments)), ...);
        return {*this, std::move(list)};
    }
};

}  // namespace korol
