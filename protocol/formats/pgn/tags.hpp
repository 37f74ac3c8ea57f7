#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace korol {

/// The seven tags that every exported game has, and what each holds when nothing is known.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 7> pgn_roster{{{"Event", "?"},
                                                                                          {"Site", "?"},
                                                                                          {"Date", "????.??.??"},
                                                                                          {"Round", "?"},
                                                                                          {"White", "?"},
                                                                                          {"Black", "?"},
                                                                                          {"Result", "*"}}};

struct PgnTag {
    std::string_view name;
    /// Still escaped.
    std::string_view value;
    /// A bracket or a quote is missing or doubled, say, so the value is a best reading.
    bool has_slip = false;
    /// It is known that nothing is escaped.
    bool is_plain = false;

    [[nodiscard]] std::string text() const;
};

/// Whether the text starts as a tag does: `[Name "`.
bool opens_tag(std::string_view text);
/// The offset of the first such place, or else the size of the text.
std::size_t find_tag(std::string_view text);

/// Takes a tag from the front of a line. With a slip, it never reaches into the next tag.
std::optional<PgnTag> take_tag(std::string_view& text);
/// A shortcut for text that starts with a line that is just `[Name "value"]`, with nothing escaped, and goes on for a
/// while. Returns the size of that line and its ending, or else 0.
std::size_t take_plain_tag(std::string_view text, PgnTag& tag);
/// Reads `[Name value]`, which only its place among other tags shows to be one.
std::optional<PgnTag> unquoted_tag(std::string_view bracketed);

// What a Variant tag says.
bool names_chess960(std::string_view variant);
bool names_standard_chess(std::string_view variant);
/// Those that the large sites offer.
bool names_other_variant(std::string_view variant);

}  // namespace korol
