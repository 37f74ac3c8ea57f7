#pragma once

#include "protocol/language/error.hpp"
#include "protocol/text/date.hpp"

namespace korol::tool {

/// What `--where` takes, such as "WhiteElo>=2400". It compares numbers, or dates, or else whole texts.
class Comparison {
public:
    /// The error gives the place and an example.
    static Result<Comparison> read(std::string_view text);

    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] const std::string& wanted() const { return wanted_; }
    /// Nothing if the value is missing, or is of a kind that has no place in that order.
    [[nodiscard]] std::optional<bool> holds_for(std::string_view value) const;

private:
    enum class Sign : std::uint8_t { equal, unequal, less, at_most, more, at_least };

    Comparison(std::string_view key, Sign sign, std::string_view wanted);

    [[nodiscard]] bool is_ordering() const { return sign_ != Sign::equal && sign_ != Sign::unequal; }
    /// As a number, which a time, a round, a mate's score and a time control are too.
    [[nodiscard]] std::optional<double> amount_of(std::string_view text) const;
    /// Whether it holds for all of the first range, against the second as a whole.
    template <class Value>
    [[nodiscard]] bool holds_between(const Value& first, const Value& last, const Value& lowest,
                                     const Value& highest) const;

    std::string key_, wanted_;
    Sign sign_;
    /// Then "2016.07" is a month, and no number.
    bool is_about_dates_;
    // What is wanted, in each way that it can be read.
    std::optional<double> number_;
    std::optional<DateSpan> date_;
    std::u32string text_;
};

/// Whether it is empty, or what PGN writes for the unknown.
bool is_missing(std::string_view value);

}  // namespace korol::tool
