#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/formats/movetext.hpp"
#include "protocol/language/error.hpp"

namespace korol {

/// What DOS leaves at the end of a file, and a C program at the end of a string.
inline constexpr std::string_view end_marks{"\x1A\0", 2};

// Input past these limits is refused.
inline constexpr std::size_t max_record_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_fields = 10'000;
/// Of a game whose movetext is kept.
inline constexpr std::size_t max_movetext_elements = 250'000;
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
    /// It is a cell that says nothing but the record's game, so it need not be written beside that.
    bool repeats_game = false;

    bool operator==(const Field&) const = default;
};

/// The first with this key, or else with it in another letter case. Null if there is none.
const Field* find_field(std::span<const Field> fields, std::string_view key);

/// Of the first key that has one, on one line, and printable. PGN writes what it does not know as question marks.
std::string known_value(std::span<const Field> fields, std::initializer_list<std::string_view> keys);

/// Text in a code page is read as it is, but must not be shown so.
Failure require_utf8(const Field& field);

/// The field in which formats other than PGN hold a game's main line.
inline constexpr std::string_view moves_key = "moves";

/// What every format is read into and written from.
struct Record {
    Diagram diagram;
    std::vector<Field> fields;
    /// If the record is a whole game, which starts from the diagram.
    std::optional<Movetext> movetext{};

    [[nodiscard]] const Field* find(std::string_view key) const { return find_field(fields, key); }
    /// Puts the field in the place of the first with just that key, or else at the end. Returns whether a different
    /// value was lost by that.
    bool set(Field field);
    /// Empty if it does not tell.
    [[nodiscard]] std::string player(Color side) const;
    /// What a person would call the position. It may be empty.
    [[nodiscard]] std::string title() const;
};

/// As coordinates.
Field main_line_field(const Diagram& start, std::span<const Move> moves);

/// The game of these moves from the start position.
Record game_of(std::span<const Move> moves, std::vector<Field> fields = {});

}  // namespace korol
