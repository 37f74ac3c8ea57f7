#pragma once

#include "protocol/language/message.hpp"

// Reading a FEN.

namespace korol::say {

// Faults
inline constexpr Phrase<> fen_missing{"the FEN is missing"};
inline constexpr Phrase<Text> not_a_fen{"{0} is not a FEN, which starts with eight ranks parted by /"};
inline constexpr Phrase<Number, Text> bad_rank_character{
    "rank {0} has {1}, which is neither a piece nor a count of empty squares"};
inline constexpr Phrase<Number, Number> wrong_rank_length{"rank {0} has {1} {1|square|squares}, not 8"};
inline constexpr Phrase<Number> wrong_rank_count{"the board has {0} {0|rank|ranks}, not 8"};
inline constexpr Phrase<Text> fen_of_variant{
    "this is a FEN of {0}, and only standard chess and Chess960 are supported"};
inline constexpr Phrase<Text> bad_turn{"the side to move is w or b, not {0}"};
inline constexpr Phrase<Text> text_before_fen{"unexpected {0} before the FEN"};
inline constexpr Phrase<Text> text_after_fen{"unexpected {0} after the FEN"};
inline constexpr Phrase<Number, Text> bad_clock{"the halfmove clock must be a number from 0 to {0}, not {1}"};
inline constexpr Phrase<Number, Text> bad_move_number{"the move number must be a number from 0 to {0}, not {1}"};
inline constexpr Phrase<Text> bad_castling{"castling rights are letters from KQkq, or -, not {0}"};
inline constexpr Phrase<Text> bad_en_passant{"the en passant field is a square, or -, not {0}"};

// Repairs
inline constexpr Phrase<Text> dropped_castling_letter{"dropped castling right {0}: its king and rook are not in place"};
inline constexpr Phrase<> may_be_chess960{"if this is Chess960, give the tool --chess960, or set UCI_Chess960"};
inline constexpr Phrase<Square> dropped_castling_rook{
    "dropped the castling right of {0}: its king and rook are not in place"};
inline constexpr Phrase<Square> dropped_en_passant{"dropped en passant square {0}: no pawn has just passed it"};
inline constexpr Phrase<> assumed_black{"no side to move is given; assumed Black, who is in check"};
inline constexpr Phrase<> assumed_white{"no side to move is given; assumed White"};

}  // namespace korol::say
