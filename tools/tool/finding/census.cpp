#include "tools/tool/finding/census.hpp"

#include <fmt/format.h>

#include "protocol/formats/pgn/words.hpp"
#include "protocol/formats/tables/csv_cells.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"
#include "tools/tool/finding/field_filter.hpp"

namespace korol::tool {
namespace {

/// In PGN's spelling. The JSON of lichess tells it in other words.
std::string_view result_of(const Record& record) {
    if (const Field* result = record.find("Result")) return read_result(result->value).value_or("*");
    const std::string winner = known_value(record.fields, {"winner", "status"});
    if (winner == "draw" || winner == "stalemate") return "1/2-1/2";
    return winner == "white" ? "1-0" : winner == "black" ? "0-1" : "*";
}

std::string csv_cells(std::span<const std::string> texts) {
    std::string cells;
    for (const std::string& text : texts) cells += (text.empty() ? "" : csv_cell(printable(text))) + ',';
    return cells;
}

}  // namespace

Census::Census(const Invocation& call) : call_(call), keys_(keys_of(call)), was_seen_(keys_.size()), output_(call) {
    if (&call.output_format(&csv_format) != &csv_format) throw UsageError{say::counts_only_as_csv};
    call.forbid_with(option::source, option::count_by);
}

std::vector<std::string> Census::keys_of(const Invocation& call) {
    std::vector<std::string> keys;
    for (const std::string& list : call.texts(option::count_by)) {
        for (const std::string_view key : split(list, ',')) {
            if (trim(key).empty()) throw UsageError{say::count_by_lacks_field(echo(list))};
            keys.emplace_back(trim(key));
        }
    }
    return keys;
}

Failure Census::count(const Record& record, std::span<const Field> added, const AddedFields& fields) {
    std::vector<std::string> values;
    for (const std::string& key : keys_) {
        const Field* field = find_field(fields.supplies(key, record) ? added : std::span<const Field>{}, key);
        if (field == nullptr) field = record.find(key);
        if (auto failure = field != nullptr ? require_utf8(*field) : std::nullopt) return failure;
        if (field != nullptr || fields.has(key)) was_seen_[values.size()] = true;
        const std::string value = field != nullptr ? plain_value(*field) : "";
        // A null move is "--".
        values.emplace_back(is_missing(value) && value != "--" ? "" : trim(value));
    }
    Row& row = rows_[std::move(values)];
    ++row.count;
    constexpr std::array<std::string_view, 3> results{"1-0", "1/2-1/2", "0-1"};
    if (const auto result = std::ranges::find(results, result_of(record)); result != results.end())
        ++row.results[result - results.begin()];
    return std::nullopt;
}

void Census::finish(bool of_games) {
    for (std::size_t i = 0; i < keys_.size() && !rows_.empty(); ++i) {
        if (!was_seen_[i]) call_.diagnostics.warn(say::no_record_has_field(echo(keys_[i])));
    }
    std::vector<const decltype(rows_)::value_type*> order;
    for (const auto& row : rows_) order.push_back(&row);
    std::ranges::stable_sort(order, std::greater{}, [](const auto* row) { return row->second.count; });

    if (call_.has(option::bom)) output_.write(byte_order_mark);
    output_.write(csv_cells(keys_) + (of_games ? "count,white,draw,black\n" : "count\n"));
    for (const auto* entry : order) {
        const auto& [values, row] = *entry;
        const std::string results = of_games ? fmt::format(",{}", fmt::join(row.results, ",")) : "";
        output_.write(fmt::format("{}{}{}\n", csv_cells(values), row.count, results));
    }
    output_.commit();
}

}  // namespace korol::tool
