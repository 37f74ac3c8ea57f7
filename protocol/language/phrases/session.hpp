#pragma once

#include "protocol/language/message.hpp"

// What the protocol's own words refuse, and what they note.

namespace korol::say {

// Lines that are no command
inline constexpr Phrase<> write_position_fen{"to set a position up, write position fen before it"};
inline constexpr Phrase<Text> write_move{"to play it, write move {0}"};
inline constexpr Phrase<> help_lists_them{"help lists them"};
inline constexpr Phrase<Number> line_too_long{"the line is longer than the limit of {0} MiB, and was skipped"};
inline constexpr Phrase<Number, Number> too_many_waiting{
    "the search was stopped, since {0} commands or {1} MiB of them were waiting for it"};
inline constexpr Phrase<> command_stopped{"it was stopped before it had finished"};

// The console
inline constexpr Phrase<> leaving_console{"from now on Korol speaks UCI, as to a GUI; type console to come back"};
inline constexpr Phrase<> no_console{"the console needs a terminal"};

// position
inline constexpr Phrase<Text> expected_startpos_or_fen{"expected startpos or fen, not {0}"};
inline constexpr Phrase<Text> expected_moves{"expected the word moves, not {0}"};
inline constexpr Phrase<Text> position_ignores{"position ignores the unknown {0}"};
inline constexpr Phrase<Number, Message> in_move_of_list{"move {0} of the list: {1}"};

// Options
inline constexpr Phrase<Text, Number, Number, Text> option_out_of_range{
    "{0} must be a whole number from {1} to {2}, not {3}"};
inline constexpr Phrase<Text, Text> option_not_boolean{"{0} must be true or false, not {1}"};
inline constexpr Phrase<> setoption_usage{"write setoption name NAME value VALUE"};
inline constexpr Phrase<Text> no_such_option{"there is no option {0}"};
inline constexpr Phrase<Number, Number> hash_too_large{
    "there is not enough memory for a Hash of {0} MB, so it stays at {1}"};

// Searching
inline constexpr Phrase<> no_king_move_to_search{"the king has no move to search, so the other moves are searched"};
inline constexpr Phrase<Message> search_move_dropped{"searchmoves leaves one out: {0}"};
inline constexpr Phrase<> all_moves_searched{"searchmoves names no legal move, so all are searched"};
inline constexpr Phrase<Number> no_mate_in{"there is no forced mate in {0}"};
inline constexpr Phrase<Number> no_mate_by_those_moves{"there is no forced mate in {0} among the moves searched"};
inline constexpr Phrase<> ctrl_c_stops{"this search has no limit: press Ctrl-C to stop it"};
inline constexpr Phrase<> book_move{"book move"};
inline constexpr Phrase<Number, Text> perft_out_of_range{"perft takes from 0 to {0} plies, not {1}"};
inline constexpr Phrase<Number, Number> count_too_large{"the count of {0} {0|ply|plies} is past the limit of {1}"};
inline constexpr Phrase<Text, Text> number_missing{"{0} must be followed by a whole number, not {1}"};
inline constexpr Phrase<Text> go_ignores{"go ignores the unknown word {0}"};
inline constexpr Phrase<> wait_without_limit{"the search has no limit, so it would never end; send stop"};
inline constexpr Phrase<Text, Number> bench_position{"{0}: {1} nodes"};
inline constexpr Phrase<> bench_stopped{"bench was stopped"};
inline constexpr Phrase<Text, Text, MoveText> search_line{"depth {0} {1}  {2}"};
inline constexpr Phrase<MoveText> best_move{"Best move: {0}"};

// The command line
inline constexpr Phrase<Text> commands_go_to_input{"unexpected {0}; commands go to the standard input"};

}  // namespace korol::say
