#pragma once

#include "protocol/language/message.hpp"

// Opening, reading and writing files.

namespace korol::say {

// What the system refuses. The last text is its own reason
inline constexpr Phrase<Message, Text> cannot_open{"cannot open {0}: {1}"};
inline constexpr Phrase<Message, Text> cannot_read{"cannot read {0}: {1}"};
inline constexpr Phrase<Message, Text> cannot_create{"cannot create {0}: {1}"};
inline constexpr Phrase<Message, Text> cannot_write{"cannot write {0}: {1}"};
inline constexpr Phrase<Message, Text> cannot_write_to{"cannot write to {0}: {1}"};
inline constexpr Phrase<Message, Text> cannot_lock{"cannot lock {0}: {1}"};
inline constexpr Phrase<Message, Text> cannot_use{"cannot use {0}: {1}"};
inline constexpr Phrase<Message, Text> cannot_start{"cannot start {0}: {1}"};

// Files without a name
inline constexpr Phrase<> standard_input{"the standard input"};
inline constexpr Phrase<> standard_output{"the standard output"};
inline constexpr Phrase<> csv_spool{"a temporary file for the CSV rows"};
inline constexpr Phrase<> answers_spool{"a temporary file for the answers"};

// Files that cannot be used
inline constexpr Phrase<Text> encoding_unsupported{"this system cannot read {0}; save the file as UTF-8"};
inline constexpr Phrase<Text> not_in_encoding{"the text is not valid {0}; name its real encoding with --encoding"};
inline constexpr Phrase<Text> already_exists{"{0} already exists; add --force to replace it"};
inline constexpr Phrase<Text> not_a_regular_file{"{0} is not a regular file"};
inline constexpr Phrase<Text> read_only{"{0} is read-only"};
inline constexpr Phrase<Text> new_text_is_in{"all of its new text is in {0}"};
inline constexpr Phrase<Text> no_position_as{"no position was found in it as {0}"};
inline constexpr Phrase<> file_without_position{"there is no position in it"};
inline constexpr Phrase<Texts> format_unknown{
    "no position was found at the start, so the format is unknown; it can be {0/, / or }"};
inline constexpr Phrase<Text, Text> compressed{
    "this is compressed ({0}); pipe it in, as in: {1} FILE | korol-tool convert -"};
inline constexpr Phrase<Text> archive_damaged{
    "the archive is damaged, cut short or of a kind that cannot be read ({0})"};
inline constexpr Phrase<> archive_cut_short{"the archive is cut short; the rest cannot be read"};
inline constexpr Phrase<> archive_has_rest{"the archive is damaged: it goes on after its end"};
inline constexpr Phrase<> zip_is_not_alone{
    "more follows the first zip, and was not read; give each file by its own name"};
inline constexpr Phrase<Number> archive_lacks_files{"the archive is damaged: {0} of its files cannot be found"};
inline constexpr Phrase<> save_spreadsheet_as_csv{"a spreadsheet must be saved as CSV"};
inline constexpr Phrase<> binary_file{
    "this is binary, not text; pipe in a text export, or for UTF-16 without a byte-order mark give --encoding "
    "utf-16le"};

// What replacing a file would lose. The number is a line
inline constexpr Phrase<Number> lost_refused_record{"the refused record on line {0}"};
inline constexpr Phrase<Number> lost_record{"the record on line {0}"};
inline constexpr Phrase<Number> lost_right{"the right to castle or to take en passant on line {0}"};
inline constexpr Phrase<Number> lost_game{"the game on line {0}, as it stands,"};
inline constexpr Phrase<> lost_archive{"the archive"};
inline constexpr Phrase<Number> lost_position{"the position on line {0}"};
inline constexpr Phrase<Text, Number> lost_field{"the field {0} on line {1}"};
inline constexpr Phrase<Number> lost_text{"the comment or other text on line {0}"};

// Saving and loading one position
inline constexpr Phrase<Text> not_a_pgn_file{"{0} is not a PGN file, so it was left alone"};
inline constexpr Phrase<Text> not_a_kpos_file{"{0} is not a .kpos file, so it was left alone"};
inline constexpr Phrase<Text, Number, Message> unreadable_file_to_save{
    "{0} was left alone, since line {1} cannot be read: {2}"};
inline constexpr Phrase<Text> field_to_save_not_utf8{"the {0} is not UTF-8 text"};
inline constexpr Phrase<Text, Text> saves_only_kpos{
    "positions are saved only to .kpos files, and {0} is named as {1}; korol-tool convert makes other formats"};
inline constexpr Phrase<Text, Number, Message> at_line{"{0}:{1}: {2}"};
inline constexpr Phrase<Text, Number, Number> no_such_number{
    "{0} holds {1} {1|position|positions}, so there is no number {2}"};

// Books and tablebases
inline constexpr Phrase<Text> book_has_wrong_size{
    "{0} is no Polyglot book, or is cut short: its size is not a number of 16-byte entries"};
inline constexpr Phrase<Text> book_not_sorted{"{0} is no Polyglot book: it is not sorted"};
inline constexpr Phrase<Number, Message> in_book_line{"line {0}: {1}"};
inline constexpr Phrase<Message> without_book{"{0}; playing on without a book"};
inline constexpr Phrase<Text> table_damaged{"{0} is damaged"};
inline constexpr Phrase<Text> table_changed{"{0} has changed since it was checked; set SyzygyPath again"};
inline constexpr Phrase<Text> no_table_in{"{0} holds no Syzygy table"};
inline constexpr Phrase<> no_syzygy_support{"this build has no Syzygy support"};
inline constexpr Phrase<Number> found_tables{"found Syzygy tables of up to {0} pieces"};
inline constexpr Phrase<Message> without_larger_tables{"{0}; playing on without the tables of so many pieces or more"};
inline constexpr Phrase<> checking_tables{
    "checking the larger Syzygy tables, which are not used until they have passed"};
inline constexpr Phrase<Message> without_folder{"{0}; playing on without that folder"};

}  // namespace korol::say
