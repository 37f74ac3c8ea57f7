#pragma once

#include "protocol/language/message.hpp"

// A game against Korol.

namespace korol::say {

inline constexpr Phrase<Color> you_play{"You play {0}."};
inline constexpr Phrase<Number, Number, Number> korol_is_rated{
    "Korol plays at a rating of {0}. To change it, write play elo and a number from {1} to {2}."};
inline constexpr Phrase<> how_to_play{
    "Write a move, such as e4, Nf3 or g1f3. You can also write hint, undo, flip, moves, resign, or save game.pgn."};
inline constexpr Phrase<> from_this_position{
    "The game starts from this position. For a whole game, write reset and then play."};
inline constexpr Phrase<MoveText> last_move{"The last move was {0}."};
inline constexpr Phrase<MoveText, Number, Number> place_in_game{"After {0}: ply {1} of {2}."};
inline constexpr Phrase<Text> comment_on_move{"Comment: {0}"};
inline constexpr Phrase<MoveText> korol_played{"Korol played {0}."};
inline constexpr Phrase<MoveText, Man> korol_took{"Korol played {0}, and took {1}."};
inline constexpr Phrase<> korols_turn{
    "It is Korol's turn. Write ply -1 to step back to yours, or play to let it move."};
inline constexpr Phrase<> your_move{"Your move."};
inline constexpr Phrase<Message> slip_in_ending{"{0}; write undo to try again"};
inline constexpr Phrase<Men> you_are_in_check{"Check, from {0}! Your move."};

// The end. The side is the one that has won, or that cannot move
inline constexpr Phrase<Color> ended_by_mate{"it is checkmate, and {0} wins"};
inline constexpr Phrase<Color> ended_by_stalemate{"it is a draw by stalemate: {0} is not in check, but has no move"};
inline constexpr Phrase<Color, Color> ended_by_resignation{"{0} has resigned, and {1} wins"};
inline constexpr Phrase<> ended_by_material{
    "it is a draw by insufficient material: neither side has the pieces to mate"};
inline constexpr Phrase<> ended_by_fifty_moves{
    "it is a draw by the fifty-move rule: for so long nothing was taken, and no pawn moved"};
inline constexpr Phrase<> ended_by_repetition{"it is a draw by repetition: this position has come three times"};
inline constexpr Phrase<> after_the_game{
    "Write review to see what went wrong, and retry to do better. Write save game.pgn to keep the game, or reset and "
    "then play for another."};
inline constexpr Phrase<Message> game_is_over{"the game is over, since {0}; write undo, or reset and then play"};
inline constexpr Phrase<> no_game_to_resign{"there is no game against Korol; write play to start one"};
inline constexpr Phrase<Number, Text> saved_as_game{"saved as game {0} of {1}"};

// The whole game
inline constexpr Phrase<> game_has_no_moves{"No move has been played from this position."};
inline constexpr Phrase<Text> game_starts_from{"The game starts from {0}"};
inline constexpr Phrase<MoveText, Text> whole_game{"{0} {1}"};
inline constexpr Phrase<Number, Number> board_is_at_ply{
    "The board is at ply {0} of {1}. Write ply -1 or ply +1 to step."};
inline constexpr Phrase<> how_to_step{
    "write ply -1, ply +1 or ply start to step through the game, or review to see its mistakes"};
inline constexpr Phrase<Number, Number> ply_out_of_range{
    "the game has only the plies 0 to {0}, and the board is at {1}"};
inline constexpr Phrase<Text> not_a_ply{"{0} is no place in a game; write a number, start, end, +1 or -1"};

}  // namespace korol::say
