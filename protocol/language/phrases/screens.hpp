#pragma once

#include "protocol/language/message.hpp"

// What Korol says of the board in the browser, and in its scenes.

namespace korol::say {

// Serving it
inline constexpr Phrase<> board_lasts_until_stopped{
    "That is the board's address, for a browser on this machine. Press Ctrl-C to stop Korol."};
inline constexpr Phrase<> board_lasts_with_console{
    "That is the board's address, for a browser on this machine. It works until you quit."};
inline constexpr Phrase<> web_needs_console{"only the console opens the board; from a script, run korol web"};
inline constexpr Phrase<Number> port_in_use{"port {0} is in use; choose another with --port, or leave that out"};
inline constexpr Phrase<Number, Text> cannot_listen{"cannot listen on port {0}: {1}"};
inline constexpr Phrase<> use_printed_address{
    "Korol answers only at the address that it printed when it started. That is a new one each time."};
inline constexpr Phrase<> help_web{"open the board in your browser, with this position or a file"};
inline constexpr Phrase<> help_for_page{"for the page of korol web"};

// Files
inline constexpr Phrase<Number> upload_too_large{
    "the board opens files of up to {0} MiB; korol-tool find can pick games out of a larger one"};
inline constexpr Phrase<Number> upload_has_gap{"the file has come only up to byte {0}"};
inline constexpr Phrase<Text> not_hexadecimal{"{0} is not hexadecimal"};
inline constexpr Phrase<Text> nothing_in_file{"there is no position and no game in {0}"};
inline constexpr Phrase<> nothing_pasted{"there is no position and no game in this text"};
inline constexpr Phrase<Number> only_first_records{"only the first {0} records are listed"};
inline constexpr Phrase<Number, Text> listed_record{"{0}. {1}"};
inline constexpr Phrase<Number> unreadable_record{"{0}. (cannot be read)"};
inline constexpr Phrase<> no_file_is_open{"no file is open"};
inline constexpr Phrase<> no_main_line{"this game is from no file, so there is nothing to go back to"};
inline constexpr Phrase<> no_such_variation{"the game has no such variation"};
inline constexpr Phrase<> bookmark_is_stale{"the course has gone on since that exercise"};
inline constexpr Phrase<> no_progress_in_file{
    "this is no file of Korol's progress, or it is damaged; your progress is as it was"};
inline constexpr Phrase<> progress_does_not_last{"it lasts only until Korol stops, since the profile cannot be kept"};
inline constexpr Phrase<> progress_too_new{
    "this progress is from a later version of Korol, so it needs that; yours is as it was"};

// Lessons from a link
inline constexpr Phrase<> lesson_has_changed{
    "this version of Korol cannot give the exercises that the link was made with; ask for a new link"};
inline constexpr Phrase<> no_five_in_lesson{"a link cannot hold endings of five pieces"};
inline constexpr Phrase<Number> lesson_size{"a lesson needs an exercise for each topic, and has {0} at most"};

// The scene
inline constexpr Phrase<Color, Wing> castling_right{"{0}, {1}"};
inline constexpr Phrase<> player_you{"You"};
inline constexpr Phrase<Color> player_side{"{^0}"};
inline constexpr Phrase<Text, Text> player_rated{"{0} ({1})"};
inline constexpr Phrase<> side_line_is_kept{"your side line stays in the game as a variation"};
inline constexpr Phrase<MoveText> variation_here{"Variation: {0}"};
inline constexpr Phrase<MoveText, Text> comment_on_named_move{"Comment on {0}: {1}"};
inline constexpr Phrase<> make_the_move{"Tap a piece and then a square, or drag it there."};

}  // namespace korol::say
