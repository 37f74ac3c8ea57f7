#pragma once

#include <string>
#include <string_view>

// People paste FENs with their surroundings: quotes, a number, "FEN:", or a whole link.

namespace korol {

/// Whether the text holds something that was meant as a board, though it may be garbled.
bool has_board(std::string_view text);

/// Whether it was meant as a position even so: its ranks may be parted by another sign, or be lost before "w - -".
bool resembles_fen(std::string_view text);

struct FoundFen {
    /// Words before the board that say something, such as "Lucena position".
    std::string label;
    /// From the board on; or all the text, if there is no board.
    std::string text;
};

/// A link is read as text, and never fetched.
FoundFen find_fen(std::string_view text);

/// One of the EPD opcodes that most often follow a FEN.
bool is_common_opcode(std::string_view word);

/// Whether there is nothing but blanks, closing quotes and the like.
bool is_only_punctuation(std::string_view text);

}  // namespace korol
