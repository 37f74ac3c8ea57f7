#pragma once

#include "protocol/language/message.hpp"

// What the readers and writers of position files have to say.

namespace korol::say {

// Any record
inline constexpr Phrase<Text> skipped_title{"skipped the line {0}, which is no record"};
inline constexpr Phrase<Number> too_many_fields{"the record has more than the limit of {0} fields"};
inline constexpr Phrase<Number> record_too_large{"the record is larger than the limit of {0} MiB"};
inline constexpr Phrase<Number> nested_too_deep{"brackets are nested deeper than the limit of {0}"};

// Writing
inline constexpr Phrase<Messages> format_cannot_hold{"the output format cannot hold everything: {0/; }"};
inline constexpr Phrase<Messages> dropped_keys{"dropped {0}"};
inline constexpr Phrase<Messages> renamed_keys{"renamed {0}"};
inline constexpr Phrase<Messages> flattened_keys{"put spaces for the line breaks or NULs in {0}"};
inline constexpr Phrase<> dropped_annotations{"dropped the games' comments, signs and variations"};
inline constexpr Phrase<Text, Text> key_to_key{"{0} to {1}"};
inline constexpr Phrase<> more_keys{"more"};
inline constexpr Phrase<Text> field_not_utf8{
    "the text of {0} is not UTF-8; name the file's encoding, as in --encoding latin1 or --encoding cp1251"};
inline constexpr Phrase<> tool_takes_encoding{"korol-tool convert takes that option, and writes UTF-8"};

// EPD
inline constexpr Phrase<Text> operand_never_closed{"the quote in {0} is never closed"};
inline constexpr Phrase<Text, Text> counter_contradicted{"{0} {1} contradicts the counter that is given before it"};
inline constexpr Phrase<Text> kept_as_note{"{0} is no operation, and is kept as a note"};
inline constexpr Phrase<> moves_after_fen{"moves after a FEN are not played here; write the game as PGN"};

// CSV
inline constexpr Phrase<> cell_never_closed{"a quote is never closed"};
inline constexpr Phrase<> cell_holds_row{"a cell in quotes holds what looks like another row; is a quote missing?"};
inline constexpr Phrase<> position_cell_empty{"the cell of the position is empty"};
inline constexpr Phrase<Number, Number> row_too_long{"the row has {0} {0|cell|cells}, but the header has {1}"};
inline constexpr Phrase<> puzzles_without_header{
    "this may be lichess's puzzle export, whose first move must be played; add its header line"};
inline constexpr Phrase<> puzzle_without_moves{"the puzzle has no moves"};
inline constexpr Phrase<> puzzle_not_playable{"the puzzle's position is not playable"};

// Tables and JSON
inline constexpr Phrase<> no_position_cell{"it has no \"fen\", and nothing else holds a position or a game"};
inline constexpr Phrase<Text> no_such_column{"it has no {0}, which --column names"};
inline constexpr Phrase<Text, Text> two_position_cells{
    "both {0} and {1} hold a position; choose one with --column NAME"};
inline constexpr Phrase<Text> no_game_in_cell{"{0} is not a game"};
inline constexpr Phrase<Text, Text, Message> other_game_read{"the game in {1} is taken, and not that in {0}: {2}"};
inline constexpr Phrase<Text> game_is_elsewhere{"it neither starts nor ends there; --column {0} reads it"};
inline constexpr Phrase<Message> only_position_read{"only the position is taken, not the game beside it: {0}"};
inline constexpr Phrase<> more_than_a_game_in_cell{"something follows the game in its cell"};

// JSON
inline constexpr Phrase<> too_many_values{"the record has too many values"};
inline constexpr Phrase<Text> not_an_object{"a record of JSON is an object, not {0}"};
inline constexpr Phrase<> json_not_utf8{"JSON must be UTF-8; name the file's encoding with --encoding"};
inline constexpr Phrase<Text> json_broken{"the JSON is broken at the end of {0}"};
inline constexpr Phrase<> json_number_too_large{"the JSON holds a number that is too large"};
inline constexpr Phrase<Text> json_member_left_out{"left out {0}, which stands beside the records"};
inline constexpr Phrase<> json_cut_short{"the JSON ends before its brackets close; is it cut short?"};

// .kpos
inline constexpr Phrase<Text, Number> kpos_header_missing{"the first line must be {0} {1}"};
inline constexpr Phrase<Text> bad_kpos_version{"{0} is not a version of the .kpos format"};
inline constexpr Phrase<Number, Number> newer_kpos_version{
    "this file has .kpos version {0}, and this Korol reads up to version {1}; update Korol"};
inline constexpr Phrase<Text> section_missing{"[position] must come before {0}"};
inline constexpr Phrase<Text> state_given_twice{"{0} is given twice; is a [position] line missing?"};
inline constexpr Phrase<Number> kpos_rank_count{"the position has {0} {0|rank|ranks}, not 8"};
inline constexpr Phrase<> kpos_too_many_ranks{"the position has more than 8 ranks; is a [position] line missing?"};
inline constexpr Phrase<> kpos_without_turn{"the position has no turn; add turn: white or turn: black"};
inline constexpr Phrase<Text> bad_kpos_turn{"the turn is white or black, not {0}"};
inline constexpr Phrase<Text, Text> kept_as_field{"{0} is kept as a field; did you mean {1}?"};
inline constexpr Phrase<> figurines_in_rank{"write the pieces as letters, not as figurines"};
inline constexpr Phrase<Text> neither_rank_nor_field{
    "{0} is neither a rank, of the letters KQRBNP and dots, nor a key: value line"};
inline constexpr Phrase<Number, Text> rank_out_of_order{"rank {0} must come here, not rank {1}"};

// PGN
inline constexpr Phrase<> stray_parenthesis{"a ) closes no variation"};
inline constexpr Phrase<Number, Message> variation_kept_as_comment{
    "the rest of a variation on line {0} is kept as a comment: {1}"};
inline constexpr Phrase<Number> game_too_long{"the game has more than the limit of {0} moves, comments and signs"};
inline constexpr Phrase<> follows_no_move{"it follows no move"};
inline constexpr Phrase<> stray_brace{"a } closes no comment"};
inline constexpr Phrase<Text> bad_tag{"the tag {0} is not of the form [Name \"value\"]"};
inline constexpr Phrase<Number> variation_never_closed{"the variation that opens on line {0} is never closed"};
inline constexpr Phrase<Number> comment_never_closed{"the comment that opens on line {0} is never closed"};
inline constexpr Phrase<Number> comment_holds_brace{
    "the comment that opens on line {0} holds moves and another opening brace; is its closing brace missing?"};
inline constexpr Phrase<Text, Number, Text> tag_has_slip{
    "the tag {0} on line {1} is not quite of the form [Name \"value\"]; read it as {2}"};
inline constexpr Phrase<Text, Number> tag_repeated{"the tag {0} is repeated on line {1}; are two games joined?"};
inline constexpr Phrase<Text, Number> skipped_text{"skipped the text {0} on line {1}"};
inline constexpr Phrase<Number> moves_after_result{"the game goes on after the result on line {0}"};
inline constexpr Phrase<Number> moves_without_start{
    "these moves start at number {0}, without the game before them or a FEN tag"};
inline constexpr Phrase<Text, Text> results_differ{"the result is given as {0}, and then as {1}"};
inline constexpr Phrase<> game_cut_short{"the input ends before the game's result; is it cut short?"};
inline constexpr Phrase<> null_move_in_check{"a null move cannot answer a check"};
inline constexpr Phrase<Number, Number> move_numbers_jump{
    "the move numbers jump at {0} on line {1}; are moves missing?"};
inline constexpr Phrase<Text> variant_unsupported{"the variant {0} is not supported, only standard chess and Chess960"};
inline constexpr Phrase<Color, Number, Message> in_move{"{0}'s move {1}: {2}"};
inline constexpr Phrase<Text> move_not_utf8{"{0} is not UTF-8; name the file's encoding, as in --encoding cp1251"};
inline constexpr Phrase<Text> not_in_these_letters{"{0} cannot be read"};
inline constexpr Phrase<Texts, Texts> letters_look_like{
    "the piece letters look {0/, / or }: give korol-tool --letters {1/, / or }"};

}  // namespace korol::say
