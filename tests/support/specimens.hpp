#pragma once

#include <array>
#include <span>
#include <type_traits>

#include "protocol/language/message.hpp"

// Every phrase, with arguments that bring out each form that a grammar has.

namespace korol::test {

template <class Type>
using Of = std::type_identity<Type>;

/// The counts 1, 2, 5 and 21, both sides, each man, and lists of one and of several.
List values(Of<Number> /*type*/);
List values(Of<Text> /*type*/);
List values(Of<MoveText> /*type*/);
List values(Of<Usage> /*type*/);
List values(Of<Color> /*type*/);
List values(Of<Role> /*type*/);
List values(Of<Wing> /*type*/);
List values(Of<Square> /*type*/);
List values(Of<SquareSet> /*type*/);
List values(Of<Man> /*type*/);
List values(Of<Tally> /*type*/);
List values(Of<Message> /*type*/);
List values(Of<Argument> /*type*/);

/// Each item alone, and then two together.
List lists_of(const List& items);

template <class Item>
List values(Of<std::vector<Item>> /*type*/) {
    return lists_of(values(Of<Item>{}));
}

struct Specimen {
    template <class... Parameters>
    constexpr Specimen(std::string_view its_name, const Phrase<Parameters...>& its_phrase)
        : name(its_name), phrase(its_phrase), parameters(values_for<Parameters...>) {}

    /// Enough sets of arguments for each parameter to take each of its values.
    [[nodiscard]] std::vector<List> arguments() const;

    std::string_view name;
    const AnyPhrase& phrase;
    std::vector<List> (*parameters)();

private:
    template <class... Parameters>
    static std::vector<List> values_for() {
        return std::vector<List>{values(Of<Parameters>{})...};
    }
};

std::span<const Specimen> all_specimens();

}  // namespace korol::test
