#include "tests/support/specimens.hpp"

#include <algorithm>

#include "protocol/language/phrases/common.hpp"
#include "protocol/text/names.hpp"

namespace korol::test {
namespace {

constexpr std::array<Number, 4> specimen_counts{1, 2, 5, 21};

List list_of(const auto& items) {
    List list;
    for (const auto& item : items) list.emplace_back(item);
    return list;
}

Argument as_one(List items) { return Argument{std::move(items)}; }

}  // namespace

List values(Of<Number> /*type*/) { return list_of(specimen_counts); }
List values(Of<Text> /*type*/) { return list_of(Texts{"<text>"}); }
List values(Of<MoveText> /*type*/) { return list_of(MoveTexts{{"Kd1"}, {"Nxf3+"}}); }
List values(Of<Usage> /*type*/) { return list_of(std::array{Usage{"load FILE"}}); }
List values(Of<Color> /*type*/) { return list_of(std::array{Color::white, Color::black}); }
List values(Of<Role> /*type*/) { return list_of(by_importance); }
List values(Of<Wing> /*type*/) { return list_of(std::array{Wing::king, Wing::queen}); }
List values(Of<Square> /*type*/) { return list_of(std::array{Square::d4, Square::f6}); }
List values(Of<SquareSet> /*type*/) { return lists_of(values(Of<Square>{})); }
List values(Of<Message> /*type*/) { return list_of(std::array{say::verbatim("<clause>")}); }
List values(Of<Argument> /*type*/) { return values(Of<Man>{}); }

List values(Of<Man> /*type*/) {
    List men;
    for (const Color side : {Color::white, Color::black}) {
        for (const Role role : by_importance) men.emplace_back(Man{{side, role}, square_at(static_cast<int>(role), 3)});
    }
    return men;
}

List values(Of<Tally> /*type*/) {
    List tallies;
    for (const Role role : by_importance) {
        for (const Number count : specimen_counts) tallies.emplace_back(Tally{role, count});
    }
    return tallies;
}

List lists_of(const List& items) {
    List lists;
    for (const Argument& item : items) lists.push_back(as_one({item}));
    lists.push_back(as_one({items.front(), items.back()}));
    return lists;
}

std::vector<List> Specimen::arguments() const {
    const std::vector<List> columns = parameters();
    std::vector<List> rows(columns.empty() ? 1 : std::ranges::max(columns, {}, &List::size).size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        // Shifted, so that two parameters of one type differ.
        for (const List& column : columns) rows[row].push_back(column[(row + rows[row].size()) % column.size()]);
    }
    return rows;
}

}  // namespace korol::test
