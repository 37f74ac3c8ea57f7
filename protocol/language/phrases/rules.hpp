#pragma once

#include "protocol/language/message.hpp"

// Clauses about the rules of chess: why a position or a move is refused.

namespace korol::say {

// Why a diagram is not playable
inline constexpr Phrase<Message> not_playable{"the position is not playable: {0}"};
inline constexpr Phrase<Message> no_move_playable{"no move can be played, since {0}"};
inline constexpr Phrase<> kings_touch{"the kings touch"};
inline constexpr Phrase<Color, Men, Color> in_check_out_of_turn{"{0} is in check from {1}, but it is {2}'s turn"};
inline constexpr Phrase<Color> has_no_king{"{0} has no king"};
inline constexpr Phrase<Color, Number> has_kings{"{0} has {1} kings"};

// Why the king may not step on a square
inline constexpr Phrase<Role> own_man_there{"its own {0} stands there"};
inline constexpr Phrase<Men> square_attacked{"{0} {0|attacks|attack} it"};
inline constexpr Phrase<Men, Role> man_protected{"{0} {0|protects|protect} the {1} there"};
inline constexpr Phrase<Men> attacked_through_king{
    "{0} would reach it once the king steps back along the line of check"};
inline constexpr Phrase<SquareSet> touches_enemy_king{"it touches the enemy king on {0}"};

// Why it may not castle
inline constexpr Phrase<> castling_right_lost{"the right is lost, as it is once the king or that rook has moved"};
inline constexpr Phrase<Men> castling_in_check{"the king is in check from {0}"};
inline constexpr Phrase<Men, Square> castling_target_attacked{"{0} {0|attacks|attack} {1}, where the king would land"};
inline constexpr Phrase<Men, Square> castling_path_attacked{"{0} {0|attacks|attack} {1}, which the king must cross"};
inline constexpr Phrase<Men> castling_blocked{"{0} {0|stands|stand} in the way"};

// Why a move is illegal
inline constexpr Phrase<Man, Color, Color> other_sides_man{"{0} is {1}'s, and it is {2}'s turn"};
inline constexpr Phrase<Man, Square, Message> cannot_reach{"{0} cannot reach {1}: {2}"};
inline constexpr Phrase<Square> nothing_to_take{
    "a pawn moves diagonally only to capture, and there is nothing to take on {0}"};
inline constexpr Phrase<Men, Square> way_blocked{"{0} {0|blocks|block} the way from {1}"};
inline constexpr Phrase<Color, Role, Square> own_man_on{"{0}'s own {1} stands on {2}"};
inline constexpr Phrase<Square, Message> king_may_not_go{"the king may not go to {0}, since {1}"};
inline constexpr Phrase<Man, Men> pinned_to_king{"{0} is pinned to its king by {1}"};
inline constexpr Phrase<Men> still_in_check{"the king would still be in check from {0}"};
inline constexpr Phrase<Men> en_passant_exposes_king{"taking en passant would expose the king to {0}"};
inline constexpr Phrase<> how_a_pawn_moves{
    "a pawn steps one square forward, or two from its first square, and takes one square diagonally forward"};
inline constexpr Phrase<> how_a_knight_moves{"a knight leaps two squares one way and one square to the side"};
inline constexpr Phrase<> how_a_bishop_moves{"a bishop moves along diagonals"};
inline constexpr Phrase<> how_a_rook_moves{"a rook moves along ranks and files"};
inline constexpr Phrase<> how_a_queen_moves{"a queen moves along ranks, files and diagonals"};
inline constexpr Phrase<> how_a_king_moves{"a king moves one square"};

// Reading a move
inline constexpr Phrase<Color, Role, Square> no_such_man_reaches{"{0} has no such {1} that can reach {2}"};
inline constexpr Phrase<Text, Text> no_capture_between_files{"no pawn on the {0}-file may take on the {1}-file"};
inline constexpr Phrase<Text, Message> illegal_move{"{0} is illegal: {1}"};
inline constexpr Phrase<Text, MoveTexts> promotion_not_named{"{0} must name the new piece: {1/, / or }"};
inline constexpr Phrase<Text, MoveTexts> captures_nothing{"{0} captures nothing; did you mean {1/, / or }?"};
inline constexpr Phrase<Text, MoveTexts> impossible_promotion{
    "{0} names a promotion that cannot be made; did you mean {1/, / or }?"};
inline constexpr Phrase<Text, MoveTexts> ambiguous_move{"{0} is ambiguous: it could be {1/, / or }"};
inline constexpr Phrase<Text> bishop_needs_capital{"for the bishop, write {0} with a capital"};
inline constexpr Phrase<Text, Text, Text, Texts> not_a_move{
    "{0} is not a move; write it like e2e4 or {1}, with the {2} letters {3}"};

// Cyrillic letters in a move
inline constexpr Phrase<Text> cyrillic_k_is_ambiguous{
    "{0} is ambiguous: its Cyrillic letter looks like the king's K, but stands for a knight; write a Latin K or N"};
inline constexpr Phrase<Text> cyrillic_piece_letter{
    "{0} has a Cyrillic piece letter; write K, Q, R, B or N, or choose Ukrainian with --lang uk"};
inline constexpr Phrase<Text, Text> cyrillic_letter{
    "{0} has the Cyrillic letter {1}, which could stand for several Latin ones; write the Latin letter"};
inline constexpr Phrase<Text> cyrillic_k_is_knight{"that letter is the knight's; for the king, write {0}"};
inline constexpr Phrase<Text> latin_k_is_king{"the Latin K is the king; for the knight, write a Cyrillic one, or {0}"};

}  // namespace korol::say
