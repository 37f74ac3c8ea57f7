#pragma once

#include "protocol/language/message.hpp"

// The messages of korol-tool. Its --help stays English, and stands beside each option.

namespace korol::say {

// The lines of --help that list things
inline constexpr Phrase<Texts> help_from{"read as {0/, / or } (default: by content)"};
inline constexpr Phrase<Texts> help_lesson_topics{"{0/, }"};
inline constexpr Phrase<Texts> help_add{"add fields: {0/, /, }"};

// Usage errors
inline constexpr Phrase<Text, Text> not_an_assignment{"--{0} takes a name, an equals sign and a text, not {1}"};
inline constexpr Phrase<> games_only_in_convert{"--select game is only for convert and find"};
inline constexpr Phrase<Text> no_such_field{"--add knows no field {0}"};
inline constexpr Phrase<Texts> fields_are{"it knows {0/, / and }"};
inline constexpr Phrase<Text, Number, Text> option_takes_number_from{"--{0} takes a whole number from {1}, not {2}"};
inline constexpr Phrase<Text, Number, Number, Text> option_takes_number_between{
    "--{0} takes a whole number from {1} to {2}, not {3}"};
inline constexpr Phrase<Text, Texts, Text> no_such_format{"--{0} names a format: {1/, / or }, not {2}"};
inline constexpr Phrase<Text, Message> in_option{"--{0}: {1}"};
inline constexpr Phrase<Text> no_such_encoding{
    "{0} is not a known encoding; try a name such as latin1, cp1251 or utf-16le"};
inline constexpr Phrase<Text, Texts> format_not_told{"the name {0} does not tell the format; add --to {1/, / or }"};
inline constexpr Phrase<Text> file_missing{"a file is missing; write {0}"};
inline constexpr Phrase<Text> ending_missing{"an ending is missing; write {0}"};
inline constexpr Phrase<Text, Text> unexpected_operand{"unexpected {0}; write {1}"};
inline constexpr Phrase<> empty_fen{"--fen is empty"};
inline constexpr Phrase<> command_missing{"a command is missing; korol-tool --help lists them"};
inline constexpr Phrase<> tool_help_lists_them{"korol-tool --help lists them"};
inline constexpr Phrase<> save_takes_one_fen{"save takes one FEN, but there are several lines; convert takes many"};
inline constexpr Phrase<> save_needs_fen{"save needs --fen FEN, or --fen - to read it from the standard input"};
inline constexpr Phrase<> save_needs_file{"save needs a file's name, not -"};
inline constexpr Phrase<> bom_needs_csv{"--bom is only for csv, since it trips other programs in the other formats"};
inline constexpr Phrase<Text, Text> option_needs{"--{0} needs --{1}"};
inline constexpr Phrase<Text, Text> options_exclude{"--{0} does not go with --{1}"};
inline constexpr Phrase<> fen_holds_no_fields{"fen has no place for what --add gives; choose csv, epd or jsonl"};
inline constexpr Phrase<> proofs_only_as_pgn{"proofs can only be written as pgn"};
inline constexpr Phrase<> draw_needs_svg_or_html{"draw writes a diagram to OUT.svg, or a sheet to OUT.html"};
inline constexpr Phrase<> svg_holds_one{
    "an SVG holds one diagram; choose it with --index N, or write a sheet to OUT.html"};
inline constexpr Phrase<> book_needs_output{"book needs -o OUT.bin"};
inline constexpr Phrase<Text, Texts> folder_without_files{"{0} holds no {1/, / or } file"};
inline constexpr Phrase<Number, Number> no_such_index{"there is no position {0}: the input holds {1}"};

// What was done, and what was not
inline constexpr Phrase<Message> from_tool{"korol-tool: {0}"};
inline constexpr Phrase<Number> messages_not_shown{
    "{0} more {0|message|messages} like the next {0|is|are} not shown; --all-messages shows them"};
inline constexpr Phrase<Text, Message> would_lose{"{0} was left alone, since {1} would be lost; write to another file"};
inline constexpr Phrase<Text> would_lose_all{"{0} was left alone, since it is an input; write to another file"};
inline constexpr Phrase<Text> not_compressed{"{0} is not compressed, despite its name; pipe the output to compress it"};
inline constexpr Phrase<Text> reads_own_output{"{0} is both an input and the standard output"};
inline constexpr Phrase<Text> skipped_in_folder{"skipped {0}, which is not named as a position file; give it by name"};
inline constexpr Phrase<Number, Text> skipped_in_archive{
    "skipped {0} {0|file|files}, {0|named|starting with} {1}; in an archive, only plain position files are read"};
inline constexpr Phrase<Texts> archive_without_files{"the archive holds no {0/, / or } file"};
inline constexpr Phrase<> moves_not_written{
    "only positions and tags are written, not the games' moves; --select game keeps those"};
inline constexpr Phrase<Texts> fields_replaced{"the input's own values of {0/, / and } were replaced"};
inline constexpr Phrase<> no_record_read{"no file was written, since no record could be read"};
inline constexpr Phrase<> title_not_utf8{"the title is not UTF-8; name the file's encoding with --encoding"};
inline constexpr Phrase<> nothing_to_draw{"there is no position to draw"};
inline constexpr Phrase<> no_game_for_book{"there is no game with moves, so no book was written"};
inline constexpr Phrase<Number> book_size{"the book has {0} {0|move|moves}"};
inline constexpr Phrase<Number> fresh_seed_is{"seed {0}"};
inline constexpr Phrase<Number> positions_done{"{0} positions"};

// find
inline constexpr Phrase<Number> positions_found{"found {0} {0|position|positions}"};
inline constexpr Phrase<Number> games_found{"found {0} {0|game|games}"};
inline constexpr Phrase<Number, Message> drawn_from{"{1}, and drew {0}"};
inline constexpr Phrase<> fen_is_no_query{
    "--fen gives a position to search in, so it does not go with a file; --position gives one to search for"};
inline constexpr Phrase<Text, Message> bad_comparison{"--where {0}: {1}; write it in quotes, as in \"WhiteElo>=2400\""};
inline constexpr Phrase<> comparison_lacks_sign{"it has none of =, !=, <, <=, > and >="};
inline constexpr Phrase<Text, Number> no_such_sign{"{0} at character {1} is none of =, !=, <, <=, > and >="};
inline constexpr Phrase<Text> comparison_lacks_field{"no field stands before {0}"};
inline constexpr Phrase<Text> comparison_lacks_value{"no value follows {0}, and a missing value matches nothing"};
inline constexpr Phrase<Text, Text> not_a_date{
    "--where {0}: {1} is no date, or could be either of two; write 2016.07.03, 2016-07, 2016 or 3 July 2016"};
inline constexpr Phrase<Text> field_is_comparison{
    "--field looks for text, but {0} is a comparison; use --where, as in --where \"WhiteElo>=2400\""};
inline constexpr Phrase<Text, Text> nothing_compares{"no value of the field {0} can be compared with {1}"};
inline constexpr Phrase<Text> count_by_lacks_field{"--count-by {0} lacks a field's name; write it as in ECO,Result"};
inline constexpr Phrase<> counts_only_as_csv{"--count-by writes only csv"};
inline constexpr Phrase<> moves_need_games{"--moves looks at how a game goes on, but the input holds no game"};
inline constexpr Phrase<> rights_may_differ{
    "the FEN lacks a castling right that the games may have; cut it off after the turn to allow any rights"};
inline constexpr Phrase<Text> no_record_has_field{"no record has the field {0}"};
inline constexpr Phrase<Number> outcomes_reach{
    "with over {0} pieces, only a position where the game is over has an outcome; --men 2-{0} keeps to the others"};
inline constexpr Phrase<Number, Number> long_mates_reach{"a mate in more than {0} is only seen with up to {1} pieces"};

// lesson
inline constexpr Phrase<> key_needs_html{"--key names an .html file"};
inline constexpr Phrase<> key_needs_own_file{"--key and -o name the same file"};
inline constexpr Phrase<Text> only_for_a_sheet{"--{0} is only for a sheet, which is written to OUT.html"};
inline constexpr Phrase<> no_pdf{"write the sheet to OUT.html; a browser prints that, to a PDF too"};
inline constexpr Phrase<> lesson_needs_games{
    "--position, --line, --moves, --where and --player choose from files; name one"};
inline constexpr Phrase<> page_needs_html{"--interactive writes to OUT.html"};
inline constexpr Phrase<Message> lesson_needs_topic{
    "lesson needs --topic, or a file whose records have a topic or a solution; {0}"};
inline constexpr Phrase<Number, Number, Text> too_few_found{
    "found {0} fitting {0|position|positions} for {2}, of the {1} asked for"};
inline constexpr Phrase<Number, Number> too_few_ready{"found {0} {0|exercise|exercises}, of the {1} asked for"};
inline constexpr Phrase<Number, Number> fewer_than_topics{
    "--count {0} leaves some of the {1} topics without an exercise"};
inline constexpr Phrase<> no_lesson{"there is no exercise, so no file was written"};
inline constexpr Phrase<Number> study_too_long{"a study at lichess takes only {0} chapters"};
inline constexpr Phrase<> how_to_import{"to import it into lichess, choose the analysis mode \"Hide next moves\""};

// analyse
inline constexpr Phrase<> analyse_needs_limit{"analyse needs --depth N, --nodes N, --movetime MS or --mate N"};
inline constexpr Phrase<> nothing_to_search{"the king has no move, so nothing was searched"};
inline constexpr Phrase<> analyse_takes_positions{"only positions and tags are written, not the games' moves"};
inline constexpr Phrase<Text, Message> bad_suite_move{"in {0}: {1}"};
/// Scripts read it, so no language changes it.
inline constexpr Phrase<Number, Number> solved_of{"solved {0} of {1}"};

// perft
inline constexpr Phrase<Text, Text> not_a_depth_and_count{"{0} {1} is not a depth and a count"};
inline constexpr Phrase<Number, Number, Number> wrong_count{"D{0} is given as {1}, but the count is {2}"};

}  // namespace korol::say
