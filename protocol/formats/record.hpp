#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/chess/diagram.hpp"
#include "engine/chess/move.hpp"

namespace korol {

/// What DOS leaves at the end of a file, and a C program at the end of a string.
inline constexpr std::string_view end_marks{"\x1A\0", 2};

// Input past these limits is refused.
inline constexpr std::size_t max_record_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_fields = 10'000;
inline constexpr int max_nesting = 1000;

/// A title, a note, an EPD operation, a PGN tag or a CSV cell.
struct Field {
    /// A value that was more than text goes back as that, to the format that it came from.
    enum class Form : std::uint8_t {
        text,
        /// Any JSON but a string.
        json,
        /// Several EPD operands, as they were written.
        operands,
    };

    std::string key, value;
    Form form = Form::text;

    bool operator==(const Field&) const = default;
};

/// What every format is read into and written from.
struct Record {
    Diagram diagram;
    std::vector<Field> fields;
    /// A game that leads here from the start position, if one is to be written.
    std::vector<Move> proof;

    /// The first field with this key, in any letter case.
    [[nodiscard]] const Field* find(std::string_view key) const;
    /// What a person would call the position. It may be empty.
    [[nodiscard]] std::string title() const;
};

}  // namespace korol
