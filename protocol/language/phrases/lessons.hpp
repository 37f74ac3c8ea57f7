#pragma once

#include "protocol/language/message.hpp"

// The questions of the exercises, their hints, and what is said of an answer.

namespace korol::say {

// Questions
inline constexpr Phrase<Color> ask_king_moves{"Where may {0}'s king go?"};
inline constexpr Phrase<Man> ask_attacks{"Which squares does {0:owned} attack?"};
inline constexpr Phrase<Color> ask_evasions{"{0} is in check. Find every way out."};
inline constexpr Phrase<Color> ask_mate{"How does {0} give mate in one?"};
inline constexpr Phrase<Color> ask_win{"Which is {0}'s only move that wins?"};
inline constexpr Phrase<Color> ask_draw{"Which is {0}'s only move that draws?"};
inline constexpr Phrase<Color> ask_status{"For {0}: check, mate, stalemate or normal?"};
inline constexpr Phrase<Color> ask_castling{"On which sides may {0} castle now?"};
inline constexpr Phrase<Square> one_rook_unmoved{"The king and the rook on {0} have not moved."};
inline constexpr Phrase<> both_rooks_unmoved{"The king and both rooks have not moved."};
inline constexpr Phrase<Color, Wing> right_is_lost{"{0} has lost the right to castle {1}."};
inline constexpr Phrase<Square> just_double_stepped{"The pawn on {0} has just made its double step."};
inline constexpr Phrase<Texts, Number> from_game{"Move {1} of {0/, }."};
inline constexpr Phrase<Texts> from_record{"From {0/, }."};

// How to answer at the console
inline constexpr Phrase<> write_squares{"write all the squares, or none"};
inline constexpr Phrase<> write_attacked_squares{"write all the squares, also those where a piece stands"};
inline constexpr Phrase<> write_moves{"write all the moves, each with its piece's letter or with both its squares"};
inline constexpr Phrase<> write_one_move{"write the move, with its piece's letter or with both its squares"};
inline constexpr Phrase<> write_status{"write check, mate, stalemate or normal"};
inline constexpr Phrase<> write_wings{"write kingside, queenside, both or none"};
inline constexpr Phrase<Message> how_to_go_on{"{^0}. For help, write hint."};
inline constexpr Phrase<Text, Message> not_an_answer{"{0} is no answer to this question; {1}"};
inline constexpr Phrase<> or_a_command{"or write hint, next or help"};
inline constexpr Phrase<Number> answer_too_long{"an answer has at most {0} words"};
inline constexpr Phrase<Square> name_the_man{
    "{0} alone would be a pawn's move; write the piece's letter (K, Q, R, B or N) or its square before it"};

// Hints
inline constexpr Phrase<> hint_go_round{
    "Go round the king, one square at a time, and leave out those where its own pieces stand."};
inline constexpr Phrase<Men> hint_enemies{"Look at what {0} can reach, as if the king had left its square."};
inline constexpr Phrase<Message> hint_attacks{"{0} A square counts even if a piece stands on it."};
inline constexpr Phrase<Men> hint_evasions{"The check comes from {0}. Try all three ways: flee, capture and block."};
inline constexpr Phrase<Role> hint_mate{"See where the enemy king could go, and then try the moves of a {0}."};
inline constexpr Phrase<> hint_win{
    "Where does your king have to get, to lead the pawn home? Think of the key squares, and of who must give way when "
    "the kings face each other."};
inline constexpr Phrase<> hint_draw{
    "Stay within reach of the pawn's path, and be ready to face the enemy king when it comes forward."};
inline constexpr Phrase<Color> hint_status{"Ask two things. Is the king attacked? And can any of {0}'s pieces move?"};
inline constexpr Phrase<> hint_castling{
    "On each side, is anything between the king and the rook? Is the king attacked where it stands, where it crosses, "
    "or where it lands?"};

// The words that can be chosen
inline constexpr Phrase<> label_check{"check"};
inline constexpr Phrase<> label_mate{"mate"};
inline constexpr Phrase<> label_stalemate{"stalemate"};
inline constexpr Phrase<> label_normal{"normal"};
inline constexpr Phrase<> label_kingside{"kingside"};
inline constexpr Phrase<> label_queenside{"queenside"};

// The words that can be typed for them, parted by blanks
inline constexpr Phrase<> words_for_check{"check doublecheck"};
inline constexpr Phrase<> words_for_mate{"mate checkmate"};
inline constexpr Phrase<> words_for_stalemate{"stalemate"};
inline constexpr Phrase<> words_for_normal{"normal"};
inline constexpr Phrase<> words_for_kingside{"kingside short"};
inline constexpr Phrase<> words_for_queenside{"queenside long"};
inline constexpr Phrase<> words_for_both{"both"};
inline constexpr Phrase<> words_for_none{"none neither no"};
inline constexpr Phrase<> words_to_pass_over{"and"};

// What is said of one square
inline constexpr Phrase<Square> step_is_safe{"{0}: yes, nothing attacks it."};
inline constexpr Phrase<Role> stands_there_itself{"the {0} stands there itself"};
inline constexpr Phrase<Color> how_a_pawn_attacks{
    "a pawn attacks one square diagonally forward, which for {0} is towards rank {0|8|1}"};
inline constexpr Phrase<Square, Role> attacks_empty_square{"{0}: yes, the {1} could take a piece there."};
inline constexpr Phrase<Square, Role, Role> attacks_enemy_man{"{0}: yes, the {1} attacks the {2} there."};
inline constexpr Phrase<Square, Role, Role> attacks_own_man{
    "{0}: yes, the {1} reaches its own {2} there, and that counts too."};
inline constexpr Phrase<Man, Men> attacks_these_men{"{^0} attacks {1}."};
inline constexpr Phrase<Man, Men> protects_these_men{"It reaches {1}, of its own side, and that counts too."};
inline constexpr Phrase<> line_ends_at_first_man{"It attacks nothing behind the first piece in its way."};
inline constexpr Phrase<Text, Man> asked_about_another{"{0} is no move of {1}."};

// What is said of one move
inline constexpr Phrase<Square, Square, Message> move_is_illegal{"{0}-{1} is illegal: {2}."};
inline constexpr Phrase<MoveText> move_flees{"{0}: yes, the king flees to a safe square."};
inline constexpr Phrase<MoveText> move_captures_checker{"{0}: yes, it captures the checking piece."};
inline constexpr Phrase<MoveText> move_blocks{"{0}: yes, it blocks the check."};
inline constexpr Phrase<MoveText> move_gives_no_check{"{0} gives no check, so it is no mate."};
inline constexpr Phrase<MoveText> move_stalemates{"{0} gives no check and leaves no move: that is stalemate, a draw."};
inline constexpr Phrase<MoveText, Color, MoveTexts> check_is_answered{
    "{0} is check, but {1} gets out with {2/, / or }."};
inline constexpr Phrase<MoveText> after_the_mate{"After {0}, the king has no way out:"};

// What is said of a status
inline constexpr Phrase<Color, Men> king_is_attacked{"{1} {1|attacks|attack} {0}'s king"};
inline constexpr Phrase<Color> king_is_not_attacked{"nothing attacks {0}'s king"};
inline constexpr Phrase<Color, MoveTexts> side_can_play{"{0} can play {1/, / or }"};
inline constexpr Phrase<Color> side_cannot_move{"{0} has no legal move"};
inline constexpr Phrase<Message, Message, Message> status_is_right{"It is {0}: {1}, and {2}."};
inline constexpr Phrase<Message, Message> status_is_wrong{"{^0} is not the answer: {1}."};

// What is said of the whole answer
inline constexpr Phrase<> that_is_right{"Right!"};
inline constexpr Phrase<> that_is_wrong{"Not quite."};
inline constexpr Phrase<Message> was_missed{"(Missed) {0}"};
inline constexpr Phrase<MoveText> answer_is_line{"Answer: {0}."};
inline constexpr Phrase<> answer_is_none{"Answer: none."};
inline constexpr Phrase<List> answer_is_all{"Answer: {0}."};
inline constexpr Phrase<List> answer_is_any{"Answer: {0/, / or }."};

}  // namespace korol::say
