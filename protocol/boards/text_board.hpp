#pragma once

#include <string>
#include <vector>

#include "protocol/boards/figure.hpp"
#include "protocol/language/language.hpp"

namespace korol {

struct BoardStyle {
    bool color = false;
    /// Needs colour: on a background that we do not set, an outlined man may look like a black one.
    bool unicode = false;
};

/// Nine lines, with a key beside them to the marks that are used. Each mark has a sign, so none needs colour.
std::vector<std::string> draw_board(const Figure& figure, BoardStyle style, const Language& language);

/// Requires a mark.
const Phrase<>& meaning_of(Mark mark);

/// What every sign means.
Messages legend(BoardStyle style);

/// For a person's terminal. It heeds NO_COLOR, TERM and the locale.
BoardStyle terminal_style(bool ascii);

}  // namespace korol
