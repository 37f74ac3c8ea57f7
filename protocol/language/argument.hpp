#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/chess/board.hpp"

// What a phrase can speak of, besides a Color, a Role, a Wing, a Square, a SquareSet and another Message.

namespace korol {

using Number = std::uint64_t;

/// The same in every language: a command word, a FEN, a file name, echoed input.
struct Text {
    Text(std::string owned) : text(std::move(owned)) {}
    Text(std::string_view viewed) : text(viewed) {}
    Text(const char* literal) : text(literal) {}
    Text(char character) : text(1, character) {}

    std::string text;
};

/// One move or a line of them, in SAN or coordinates. A language may have piece letters of its own.
struct MoveText {
    std::string text;
};

/// How a command is written, as in "load FILE [N]". A language has its own words for those in capitals.
struct Usage {
    std::string text;
    /// Of its column, if it stands in one.
    std::size_t width = 0;
};

/// "the rook on e8".
struct Man {
    Piece piece;
    Square square;
};

/// "2 rooks".
struct Tally {
    Role role;
    Number count;
};

using Texts = std::vector<Text>;
using MoveTexts = std::vector<MoveText>;
using Men = std::vector<Man>;

Texts texts_of(const auto& strings) { return Texts(std::begin(strings), std::end(strings)); }
MoveTexts move_texts_of(std::vector<std::string> moves);

// These require men on the squares.
inline Man man_on(const Board& board, Square square) { return {board.piece_on(square), square}; }
/// By file, then rank.
Men men_on(const Board& board, SquareSet squares);

}  // namespace korol
