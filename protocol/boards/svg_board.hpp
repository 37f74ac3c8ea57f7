#pragma once

#include <string>
#include <string_view>

#include "protocol/boards/figure.hpp"

namespace korol {

/// The drawings of the men and the marks. A document needs them once, inside an `<svg>`.
std::string svg_definitions();
/// By which those name a man's drawing, on a square of 100 by 100.
std::string piece_id(Piece piece);

/// One `<svg>` element. The marks differ by shape, so they read in black and white. The `title` is for a screen
/// reader, and the `caption` stands under the board.
std::string svg_board(const Figure& figure, std::string_view title, std::string_view definitions = {},
                      std::string_view caption = {});

/// Users' text, safe inside XML or HTML, in an attribute too.
std::string xml_escaped(std::string_view text);

}  // namespace korol
