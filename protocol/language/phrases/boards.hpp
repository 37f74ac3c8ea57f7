#pragma once

#include "protocol/language/message.hpp"

// The words round a drawn board.

namespace korol::say {

// The key to a board in a terminal. The text is a square, drawn
inline constexpr Phrase<Text, Message> key_line{"{0} {1}"};
inline constexpr Phrase<Text, Role> key_to_man{"{0}{1}"};
inline constexpr Phrase<Color, Messages> key_to_side{"{0}: {1/ }"};
inline constexpr Phrase<> marks_subject{"the piece asked about"};
inline constexpr Phrase<> marks_move{"a legal move"};
inline constexpr Phrase<> marks_capture{"a legal capture"};
inline constexpr Phrase<> marks_refused{"refused to the king"};
inline constexpr Phrase<> marks_attacked{"attacked, but no move goes there"};
inline constexpr Phrase<> marks_defended{"defended"};
inline constexpr Phrase<> marks_behind_king{"behind the checked king"};
inline constexpr Phrase<> marks_wins{"a move there wins"};
inline constexpr Phrase<> marks_draws{"a move there draws"};
inline constexpr Phrase<> marks_loses{"a move there loses"};
inline constexpr Phrase<> marks_right{"a right answer"};
inline constexpr Phrase<> marks_missed{"an answer that was missed"};
inline constexpr Phrase<> marks_wrong{"a wrong answer"};
inline constexpr Phrase<> marks_last_move{"the last move"};
inline constexpr Phrase<> marks_actor{"it attacks"};
inline constexpr Phrase<> marks_target{"its target"};
inline constexpr Phrase<> marks_played{"the move that was played"};
inline constexpr Phrase<> marks_better{"the better move"};
inline constexpr Phrase<> marks_zone{"the squares in question"};
inline constexpr Phrase<> marks_counts{"how many pieces attack the square"};
inline constexpr Phrase<Color> counts_of{"{0}'s attackers"};

// A sheet to print
inline constexpr Phrase<> king_sheet_title{"Where may the king go?"};
inline constexpr Phrase<> king_sheet_task{"Find every legal move of the king, and say why it may not go elsewhere."};
inline constexpr Phrase<> king_sheet_key{
    "The king is boxed. A dot is a legal move, a ring a legal capture, and a cross a square that it may not enter."};
inline constexpr Phrase<> attack_sheet_title{"Which squares are attacked?"};
inline constexpr Phrase<> attack_sheet_task{"For each side, find the squares that it attacks or defends."};
inline constexpr Phrase<> attack_sheet_key{
    "A white disc counts White's attackers of a square, and a black disc Black's."};
inline constexpr Phrase<> evasion_sheet_title{"How does the king get out of check?"};
inline constexpr Phrase<> evasion_sheet_task{"Find every way out: flee, capture the checking piece, or block."};
inline constexpr Phrase<> evasion_sheet_key{
    "The king and the pieces that can help it are boxed. A dot is a legal move, and a ring a legal capture."};
inline constexpr Phrase<> outcome_sheet_title{"Where should the king go?"};
inline constexpr Phrase<> outcome_sheet_task{"Say who wins, and whether each move of the king wins, draws or loses."};
inline constexpr Phrase<> outcome_sheet_key{
    "The king is boxed. A plus wins, an equals sign draws and a minus loses. A cross is a square that it may not "
    "enter."};
inline constexpr Phrase<> mixed_sheet_task{"Write each answer on the line under its board."};
inline constexpr Phrase<> lesson_sheet_key{
    "A dot, a ring or an arrow is a move or a square to find, and a cross a square that the king may not enter."};
inline constexpr Phrase<> sheet_name{"Name:"};
inline constexpr Phrase<Text> sheet_answers{"Answers: {0}"};
inline constexpr Phrase<> untitled_diagram{"Chess diagram"};
inline constexpr Phrase<Number, Color> caption{"{0}. {1} to move"};
inline constexpr Phrase<Number> caption_too_long{"a caption has at most {0} characters"};
inline constexpr Phrase<> no_key_without_overlay{"a sheet with --overlay none has no answers, so it takes no --key"};
inline constexpr Phrase<Square> caption_one_unmoved{"king and {0} rook unmoved"};
inline constexpr Phrase<> caption_both_unmoved{"king and rooks unmoved"};
inline constexpr Phrase<> caption_no_rights{"castling right lost"};
inline constexpr Phrase<Square> caption_en_passant{"e.p. {0}"};

}  // namespace korol::say
