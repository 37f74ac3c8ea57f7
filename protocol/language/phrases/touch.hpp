#pragma once

#include "protocol/language/message.hpp"

// What the board says where the console names a command. protocol/language/touch.cpp pairs them.

namespace korol::say {

inline constexpr Phrase<Text, Text> touch_compressed{"this file is compressed ({0}); unpack it first"};
inline constexpr Phrase<> touch_binary_file{"this is not text; export the games from their program as PGN"};
inline constexpr Phrase<> touch_course_is_over{
    "you have passed the whole course; choose any topic to go through it again"};
inline constexpr Phrase<Text> touch_course_is_over_but{
    "only topics of five pieces are left; choose one to see what it needs"};
inline constexpr Phrase<> touch_course_passed{"You have passed the whole course."};
inline constexpr Phrase<> touch_course_passed_but_five{"You have passed all topics but those of five pieces."};
inline constexpr Phrase<> touch_lost_from_cache{
    "a table of this ending is no longer in the cache; choose the topic again"};
inline constexpr Phrase<> touch_exercise_is_over{"this exercise is over"};
inline constexpr Phrase<Message> touch_game_is_over{"the game is over, since {0}"};
inline constexpr Phrase<Text> touch_give_castling_right{
    "if the king and the rook have not moved, allow castling under Set up"};
inline constexpr Phrase<> touch_hint_comes_back{
    "A hint named a move, so this one does not count, and will come back among your repeats."};
inline constexpr Phrase<Text> touch_is_impossible{"No game can reach this position."};
inline constexpr Phrase<Message> touch_illegal_move{"that move is illegal: {0}"};
inline constexpr Phrase<> touch_korols_turn{"It is Korol's turn here."};
inline constexpr Phrase<> touch_move_is_taken_back{"The move is taken back. Try again."};
inline constexpr Phrase<Message> touch_offer_to_solve{
    "Korol can solve this ending. It takes {0}, and the result is kept on the disk."};
inline constexpr Phrase<MoveText, Number, Number> touch_place_in_game{"After {0}."};
inline constexpr Phrase<> touch_repeat_once_more{"that was the last to repeat"};
inline constexpr Phrase<> touch_repeats_are_done{"That was the last to repeat."};
inline constexpr Phrase<> touch_slip_comes_back{"It took more than one try, so it will come back among your repeats."};
inline constexpr Phrase<Message> touch_slip_in_ending{"{0}; you can take it back"};
inline constexpr Phrase<Message> touch_topic_passed{"You have passed this topic. The next is: {0}."};

}  // namespace korol::say
