#pragma once

#include "protocol/language/message.hpp"

// What korol-tool says about other people's engines.

namespace korol::say {

// Running one
inline constexpr Phrase<> empty_engine_command{"the engine's command is empty"};
inline constexpr Phrase<Number> engine_hung{"the engine hung: no answer within {0} s"};
inline constexpr Phrase<Message> engine_crashed{"the engine crashed ({0})"};
inline constexpr Phrase<Message> ended_without_total{"the engine ended without a total ({0})"};
inline constexpr Phrase<Number> by_signal{"signal {0}"};
inline constexpr Phrase<Text> by_exit_status{"exit status {0}"};
inline constexpr Phrase<Message> failed_to_start{"{0} on uci"};
inline constexpr Phrase<Message, Text> failed_on{"{0} on {1}"};
inline constexpr Phrase<Text> engine_lacks_option{"the engine has no option {0}"};
inline constexpr Phrase<Message> bad_best_move{"the engine's best move cannot be played: {0}"};
inline constexpr Phrase<Text> ignores_search_moves{"the engine ignores searchmoves, and plays {0}"};

// The formats of a perft
inline constexpr Phrase<Text> format_not_understood{"its line {0} is in an unknown format"};
inline constexpr Phrase<> only_a_total{"it gives only a total, as for --dialect total"};
inline constexpr Phrase<> uci_format{"write \"e2e4: 20\" for each move, and then \"Nodes searched: N\""};
inline constexpr Phrase<> perftree_format{"write \"e2e4 20\" for each move, an empty line, and the total"};
inline constexpr Phrase<> total_format{"write the total on a line of its own"};

// The debugger's findings
inline constexpr Phrase<Text> missing_move{"missing move {0}"};
inline constexpr Phrase<Text, Message> extra_move{"extra move {0} ({1})"};
inline constexpr Phrase<Text> should_be_written{"it should be written {0}"};
inline constexpr Phrase<> wrong_on_the_way{
    "it counts this position right when given it, but wrong on the way there; look at how it makes and unmakes moves"};
inline constexpr Phrase<Text, Number> counted_wrongly{"move {0} is counted {1} times"};
inline constexpr Phrase<Number, Number, Number> total_is_not_the_sum{
    "its total is {0} at depth {1}, but its lines, which are right, add up to {2}"};
inline constexpr Phrase<Number, Number, Text> wrong_number_of_moves{
    "it counts {0} {0|move|moves}, but there {1|is|are} {1}: {2}"};
inline constexpr Phrase<Number, Number, Number> total_wrong_on_the_way{
    "its total is {0} at depth {1}, not {2}, yet it is right after each move; look at how it makes and unmakes moves"};

// Its report. Scripts read the line that starts with "smallest", so no language changes that word.
inline constexpr Phrase<Message, Text, Text> debugger_report{"{0}\n  position: {1}\n  to repeat: {2}"};
inline constexpr Phrase<Message, Message, Text> with_smallest{"{0}\n  {1}\nsmallest {2}"};
inline constexpr Phrase<Number, Number> shrunk_to{"with {0} pieces, at depth {1}"};
inline constexpr Phrase<Number, Number, Message> shrunk_with_finding{"with {0} pieces, at depth {1}: {2}"};
inline constexpr Phrase<Text, Message> after_moves{"after {0}, {1}"};

}  // namespace korol::say
