#pragma once

#include "protocol/language/message.hpp"

// The sentences of validate and random.

namespace korol::say {

// Verdicts
inline constexpr Phrase<Text> is_impossible{"No game can reach this position ({0})."};
inline constexpr Phrase<> is_undecided{
    "Undecided: no rule refutes this position, and no game was found. More effort may find one."};
inline constexpr Phrase<> is_the_start{"Reachable: this is the start position."};
inline constexpr Phrase<Number> is_reachable{
    "Reachable: a game of {0} {0|move|moves} was found and replayed. It need not be the shortest."};
inline constexpr Phrase<MoveText> game_moves{"{0}"};

// The rules of engine/reach/refute, each under the name of its code
inline constexpr Phrase<Color> king_count_none{"{0} has no king."};
inline constexpr Phrase<Color, SquareSet> king_count_several{"{0} has kings on {1}."};
inline constexpr Phrase<SquareSet> kings_touch_on{"The kings on {0} touch."};
inline constexpr Phrase<Color, Men> wrong_check{"{0} has just moved, yet is in check from {1}."};
inline constexpr Phrase<SquareSet> pawn_rank{"No pawn can stand on {0}."};
inline constexpr Phrase<Color, SquareSet> too_many_men{"{0} has more than 8 pawns or 16 pieces: {1}."};
inline constexpr Phrase<SquareSet> castling_not_standard{"The king and rook on {0} cannot castle in standard chess."};
inline constexpr Phrase<Color, SquareSet, Number, Tally> promotions{
    "{0}'s pieces on {1} take {2} {2|promotion|promotions}, but with {3} still on the board, too few have gone."};
inline constexpr Phrase<Men> stranded{"Pieces that never moved have always barred the way for {0}."};
inline constexpr Phrase<SquareSet> caged{
    "The pieces on {0} stand in each other's way: in no order can they all have got there."};
inline constexpr Phrase<Color, SquareSet, Number> pawn_files{
    "{0}'s pawns on {1} cannot each come from a file of its own, with {2} {2|capture|captures} open to them."};
inline constexpr Phrase<SquareSet> pawn_flow{
    "Too few pieces are missing for the pawns to get past each other, as the pieces on {0} require."};
inline constexpr Phrase<SquareSet, Number> pawn_flow_with_promotions{
    "Too few pieces are missing for the pawns to get past each other and make {1} {1|promotion|promotions}, as the "
    "pieces on {0} require."};
inline constexpr Phrase<SquareSet, Color> parity{
    "Every move so far changed the colour of one piece's square, and with the knights on {0}, those colours show that "
    "it cannot be {1}'s turn."};
inline constexpr Phrase<Color, Men> no_last_move_gave_check{"No move of {0} can have given the check from {1}."};
inline constexpr Phrase<Color, SquareSet> no_last_move_was_double_step{
    "No move of {0} can have been the double step to {1}."};
inline constexpr Phrase<Color, SquareSet> no_last_move{
    "No move of {0} can have been played by the pieces round its king on {1}, or by any other."};
inline constexpr Phrase<Color, Men> no_history_of_check{
    "Every move of {0} that can have given the check from {1} leads back to an impossible position."};
inline constexpr Phrase<Color, SquareSet> no_history_of_double_step{
    "Every move of {0} that can have been the double step to {1} leads back to an impossible position."};
inline constexpr Phrase<Color, SquareSet> no_history{
    "Every move of {0} that can have been played by the pieces round its king on {1}, or by any other leads back to an "
    "impossible position."};

// The arguments of validate
inline constexpr Phrase<Number> effort_out_of_range{"effort runs from 0 to {0}"};
inline constexpr Phrase<Text> no_game_to_write{"there is no game to write: {0}"};

// random
inline constexpr Phrase<Number> seed_to_repeat{"To get it again, add: seed {0}"};
inline constexpr Phrase<MoveText> game_that_reaches_it{"A game that reaches it: {0}"};
inline constexpr Phrase<Number> gave_up{
    "gave up with seed {0}: such a position is impossible or very rare; ask for less"};
inline constexpr Phrase<> quick_and_proof{"quick skips the proof, so ask for only one of the two"};

}  // namespace korol::say
