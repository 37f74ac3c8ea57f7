#pragma once

#include <atomic>
#include <deque>

#include "tools/tool/call/invocation.hpp"
#include "tools/tool/finding/comparison.hpp"

namespace korol::tool {

/// One `--field` or `--where`. Threads may share it.
class FieldFilter {
public:
    /// The field must contain the text.
    FieldFilter(std::string key, std::string_view text);
    explicit FieldFilter(Comparison comparison);

    [[nodiscard]] const std::string& key() const { return key_; }
    /// Whether some field with its key does.
    [[nodiscard]] bool passes(std::span<const Field> fields) const;
    /// Why it may have kept less than was meant. Its key need not have been there if it `is_added`.
    [[nodiscard]] Messages doubts(bool is_added = false) const;

private:
    [[nodiscard]] bool passes(const Field& field) const;

    std::string key_;
    /// In lower case.
    std::u32string text_;
    std::optional<Comparison> comparison_;
    mutable std::atomic<bool> was_seen_ = false, was_compared_ = false, met_other_encoding_ = false;
};

/// Those of the call. One that cannot be read is a usage error.
std::deque<FieldFilter> field_filters(const Invocation& call);

/// `--where` and `--player`.
void declare_where_and_player(OptionList& options);

/// As it is compared and counted: an object stands for the name in it.
std::string plain_value(const Field& field);

}  // namespace korol::tool
