#include "tools/tool/finding/field_filter.hpp"

#include "protocol/formats/tables/cell_values.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/text/unicode.hpp"
#include "protocol/text/words.hpp"

namespace korol::tool {
namespace {

/// Reading first keeps the threads from fighting over the flag.
void note(std::atomic<bool>& flag) {
    if (!flag) flag = true;
}

bool looks_like_comparison(std::string_view text) {
    const std::string_view key = text.substr(0, text.find('='));
    const std::string_view value = text.substr(std::min(key.size() + 1, text.size()));
    const bool has_turned_sign = value.find_first_of("<>") == 0 && is_decimal(value.substr(1));
    return key.find_first_of("<>") != std::string_view::npos || key.ends_with('!') || has_turned_sign;
}

}  // namespace

FieldFilter::FieldFilter(std::string key, std::string_view text) : key_(std::move(key)), text_(folded(text)) {}

FieldFilter::FieldFilter(Comparison comparison)
    : key_(comparison.key()), text_(folded(comparison.wanted())), comparison_(std::move(comparison)) {}

bool FieldFilter::passes(std::span<const Field> fields) const {
    return std::ranges::any_of(fields, [&](const Field& field) { return same_word(field.key, key_) && passes(field); });
}

bool FieldFilter::passes(const Field& field) const {
    note(was_seen_);
    if (!is_utf8(field.value)) note(met_other_encoding_);
    const std::optional<bool> holds = comparison_ ? comparison_->holds_for(plain_value(field))
                                                  : folded(field.value).find(text_) != std::u32string::npos;
    if (holds) note(was_compared_);
    return holds.value_or(false);
}

Messages FieldFilter::doubts(bool is_added) const {
    Messages doubts;
    if (!was_seen_ && !is_added) doubts.push_back(say::no_record_has_field(echo(key_)));
    if (was_seen_ && !was_compared_) doubts.push_back(say::nothing_compares(echo(key_), echo(comparison_->wanted())));
    if (met_other_encoding_ && std::ranges::any_of(text_, [](char32_t c) { return c >= 0x80; }))
        doubts.push_back(say::field_not_utf8(echo(key_)));
    return doubts;
}

std::deque<FieldFilter> field_filters(const Invocation& call) {
    for (const std::string& text : call.texts(option::field)) {
        if (looks_like_comparison(text)) throw UsageError{say::field_is_comparison(echo(text))};
    }
    std::deque<FieldFilter> filters;
    for (const auto& [key, text] : call.assignments(option::field)) filters.emplace_back(key, text);
    for (const std::string& text : call.texts(option::where)) {
        Result<Comparison> comparison = Comparison::read(text);
        if (!comparison) throw UsageError{comparison.error()};
        filters.emplace_back(std::move(*comparison));
    }
    return filters;
}

void declare_where_and_player(OptionList& options) {
    options
        .values(option::where, "COMPARISON",
                R"(such as "WhiteElo>=2400" or "Date<2000", by =, !=, <, <=, > or >=; may repeat)")
        .values(option::player, "NAME", "only the games of this player; may repeat");
}

std::string plain_value(const Field& field) {
    if (field.form == Field::Form::json && field.value == "null") return "";
    const std::string name = field.value.starts_with('{') ? name_in(field) : "";
    return name.empty() ? field.value : name;
}

}  // namespace korol::tool
