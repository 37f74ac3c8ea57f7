#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/chess/board.hpp"

namespace korol {

/// The letters that one language gives the men.
struct Letters {
    std::string_view code;
    /// Its English name.
    std::string_view language;
    /// In upper case. A pawn has none in moves, so only a language that Korol speaks needs one, for `put`.
    ByRole<std::string_view> of;

    /// Removes the letter that the text starts with, in either case. A Latin letter passes for a Cyrillic one that
    /// looks the same, as it does on the page.
    std::optional<Role> take(std::string_view& text) const;

    /// Moves in English SAN or coordinates, with these letters instead.
    [[nodiscard]] std::string spell(std::string_view moves) const;
    /// The other way round, for one word. Nothing if it has a piece letter that is English and not one of these.
    [[nodiscard]] std::optional<std::string> to_english(std::string_view move) const;
    /// Puts these letters for the figurines.
    [[nodiscard]] std::string without_figurines(std::string_view text) const;
};

inline constexpr Letters english_letters{"en", "English", {"P", "N", "B", "R", "Q", "K"}};

/// The English ones come first.
std::span<const Letters* const> all_letters();
std::vector<std::string_view> letters_codes();
/// By its code. Null if there is none.
const Letters* letters_named(std::string_view code);

constexpr bool is_cyrillic(char32_t c) { return c >= U'\u0400' && c <= U'\u04ff'; }

/// Puts Latin letters for the Cyrillic ones that look like a file, a capture's x or a castling's O.
std::string with_latin_twins(std::string_view text);

}  // namespace korol
