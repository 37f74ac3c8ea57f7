#pragma once

#include "protocol/formats/tables/position_cell.hpp"

namespace korol {

/// What can be told of a JSON object without parsing it, even if it is broken.
struct ObjectSurvey {
    /// Up to its closing brace, or to where the next object seems to start.
    std::size_t size = 0;
    /// For a position among its own members, and deeper down.
    Evidence own = Evidence::none, nested = Evidence::none;
    Failure past_limit;

    /// It only wraps the records. Then `size` means nothing.
    [[nodiscard]] bool is_wrapper() const { return nested > own; }
};

/// Looks over the object that comes next, without taking it. `indent` is that of its line.
ObjectSurvey survey_object(LineSource& lines, std::size_t indent, const ReadOptions& options);

/// Adds an object's members to the entry's fields, in their order, with repeated keys and every digit of a number.
Failure read_members(std::string_view object, Entry& entry);

/// The size of the string that starts the text, quotes included. A broken one ends with its line.
std::size_t json_string_size(std::string_view text);

}  // namespace korol
