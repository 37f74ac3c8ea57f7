#pragma once

#include <optional>
#include <string_view>

namespace korol {

/// The days that a date may mean: one, or all of a month or a year. Each is a number such as 20160703.
struct DateSpan {
    int first, last;
};

/// Reads "2016.07.03", "2016.??.??", "2016-07", "2016", "20160703", "3.7.2016", "3 July 2016" and "Jul 3, 2016". Of
/// "3/7/2016", which America and Europe read differently, it gives nothing.
std::optional<DateSpan> read_date(std::string_view text);

/// The same, where a time of day may follow, as in "2016-07-03T12:00:00Z".
std::optional<DateSpan> read_date_of_time(std::string_view text);

}  // namespace korol
