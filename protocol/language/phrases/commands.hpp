#pragma once

#include "protocol/language/message.hpp"

// What the commands of the table refuse, and what they note.

namespace korol::say {

// Arguments
inline constexpr Phrase<Text, Usage> value_missing{"{0} must be followed by {1}"};
inline constexpr Phrase<Text> quote_never_closed{"the quote before {0} is never closed"};
inline constexpr Phrase<Text> unexpected_word{"unexpected {0}"};
inline constexpr Phrase<Usage> it_takes{"it takes {0}"};
inline constexpr Phrase<Text> not_a_side{"{0} is not a side; write white or black"};
inline constexpr Phrase<Text> not_a_square{"{0} is not a square; they run from a1 to h8"};
inline constexpr Phrase<Text> not_a_number{"{0} is not a whole number from 0 to 2^64-1"};
inline constexpr Phrase<Text> not_a_range{"{0} is not a number or a rising range, such as 5 or 4-10"};
inline constexpr Phrase<Usage> argument_missing{"something is missing; it takes {0}"};

// Setting a position up
inline constexpr Phrase<> no_position{
    "there is no position, since the last one could not be read; set a new one, or undo"};
inline constexpr Phrase<Color, Square> can_no_longer_castle{"{0} can no longer castle with the rook from {1}"};
inline constexpr Phrase<Color, Tally, Number> too_many_of_role{"{0} would have {1}, and a game can hold at most {2}"};
inline constexpr Phrase<Color, Number, Number> too_many_of_side{
    "{0} would have {1} pieces, and a game can hold at most {2}; remove some, or clear the board first"};
inline constexpr Phrase<Text> not_a_man_on_a_square{
    "{0} is not a piece on a square; write Ke1 for White's king or pe7 for a black pawn, with the letters KQRBNP"};
inline constexpr Phrase<> words_for_white{"white"};
inline constexpr Phrase<> words_for_black{"black"};
inline constexpr Phrase<Color, Square, Square> king_carried{
    "{0}'s king has moved from {1} to {2}; K is White's king, and k is Black's"};
inline constexpr Phrase<Color, Role, Square> man_replaced{"{0}'s {1} on {2} was taken off"};
inline constexpr Phrase<Text> give_castling_right{"if the king and the rook have not moved, write castling {0}"};
inline constexpr Phrase<> nothing_to_undo{"there is nothing to take back"};

// save and load
inline constexpr Phrase<> no_files_here{"no file can be opened from here"};
inline constexpr Phrase<> dash_is_no_file{"- is not a file here; give a file's name"};
inline constexpr Phrase<Text> not_a_file_name{"{0} is not a file name"};
inline constexpr Phrase<Number, Text> saved_as{"saved as position {0} of {1}"};
inline constexpr Phrase<Number, Text> loaded{"loaded position {0} of {1}"};
inline constexpr Phrase<Number, Text, Text> loaded_game{"loaded game {0} of {1}: {2}"};
inline constexpr Phrase<Number, Text, Text> loaded_with_title{"loaded position {0} of {1}, {2}"};
inline constexpr Phrase<> how_to_browse{"write next or previous if the file has more"};
inline constexpr Phrase<> no_file_to_browse{"no file is being browsed; write load and a file's name"};
inline constexpr Phrase<> at_first_position{"this is the file's first position"};

// --cpu
inline constexpr Phrase<Text, Text> tier_unavailable{"this processor cannot run {0}; its best is {1}"};
inline constexpr Phrase<Texts, Text> no_such_tier{"--cpu takes {0/, }, not {1}"};

}  // namespace korol::say
