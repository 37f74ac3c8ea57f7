#pragma once

#include "protocol/language/message.hpp"

// The words of the board's page. Its script fills each gap that is a text.

namespace korol::say {

// The frame
inline constexpr Phrase<> web_language{"English"};
inline constexpr Phrase<> web_position{"Position"};
inline constexpr Phrase<> web_learn{"Learn"};
inline constexpr Phrase<> web_play{"Play"};
inline constexpr Phrase<> web_review{"Review"};
inline constexpr Phrase<> web_screens{"Screens"};
inline constexpr Phrase<> web_board{"The board"};
inline constexpr Phrase<> web_help{"Help and settings"};
inline constexpr Phrase<> web_close{"Close"};
inline constexpr Phrase<> web_cancel{"Cancel"};
inline constexpr Phrase<> web_flip{"Flip the board"};
inline constexpr Phrase<Text> web_points{"Points: {0}"};
inline constexpr Phrase<> web_to_move{"to move"};
inline constexpr Phrase<> web_promote_to{"Promote the pawn to"};
inline constexpr Phrase<> web_working{"Korol is thinking…"};
inline constexpr Phrase<> web_stop{"Stop"};
inline constexpr Phrase<> web_has_stopped{
    "Korol has stopped. Run korol web again: the new tab that it opens has all as you left it."};
inline constexpr Phrase<> web_has_failed{"Korol had to stop, perhaps because memory ran short. Your progress is kept."};
inline constexpr Phrase<> web_restart{"Start it again"};
inline constexpr Phrase<> web_too_old{"This browser cannot run Korol. It needs one of 2023 or later."};
inline constexpr Phrase<> web_needs_scripts{
    "Korol cannot start, since scripts do not run here. Open this file in a browser. On an iPhone, ask for a link to "
    "the board instead."};
inline constexpr Phrase<> web_not_stored{
    "This browser refuses to store your progress, so it lasts only until you close the page. Under Learn, you can save "
    "it as a file."};
inline constexpr Phrase<> web_in_other_tab{"Korol is now open in another tab, with all that you had here."};
inline constexpr Phrase<> web_use_here{"Use it here"};
inline constexpr Phrase<> web_restored{"This is as you left it last time."};

// Help
inline constexpr Phrase<Text> web_restored_in_part{
    "This is as you left it last time. For the rest of {0}, open that file again."};
inline constexpr Phrase<> web_choose_language{"Language"};
inline constexpr Phrase<> web_theme{"Colours"};
inline constexpr Phrase<> web_system_theme{"As the system"};
inline constexpr Phrase<> web_light{"Light"};
inline constexpr Phrase<> web_dark{"Dark"};
inline constexpr Phrase<> web_instructions{"How it works"};
inline constexpr Phrase<> web_about_position{
    "Tap a piece to see where it may go, and why not elsewhere. Tap an empty square to see who attacks it. Under Set "
    "up, place the pieces as you like."};
inline constexpr Phrase<> web_about_learn{
    "A course from the king's step to tactics and endings. Three right answers pass a topic, and what you miss comes "
    "back later."};
inline constexpr Phrase<> web_about_play{
    "A game against Korol at any strength. You may ask for a hint, and take moves back."};
inline constexpr Phrase<> web_about_review{
    "Korol finds the mistakes of a game, shows why they are mistakes, and lets you try again."};
inline constexpr Phrase<> web_notation{"How moves are written"};
inline constexpr Phrase<> web_about_notation{
    "A square is its letter and its number, as in e4. A move is the piece and its new square: K is the king, Q the "
    "queen, R a rook, B a bishop and N a knight, and a pawn has no letter. In R2g3 or Rag3, the extra sign tells which "
    "rook moves. x is a capture, + check, # mate, and O-O castling. 1... is Black's first move. ?! is an inaccuracy, ? "
    "a mistake, and ?? a blunder. 1-0 means that White has won."};
inline constexpr Phrase<> web_keyboard{"Keyboard and mouse"};
inline constexpr Phrase<> web_about_keys{
    "On the board, the arrow keys go from square to square, Enter taps one, and Escape lets go. Elsewhere, left and "
    "right step through the game, Home and End go to its ends, and up and down go through a file. F flips the board."};
inline constexpr Phrase<> web_about_mouse{
    "Drag with the right button to draw an arrow. Point at a sentence to see its squares. You can paste a FEN or a "
    "PGN, or drop a file, anywhere on the page."};
inline constexpr Phrase<> web_legend{"The marks"};
inline constexpr Phrase<> web_arrow_threat{"an attack"};
inline constexpr Phrase<> web_arrow_reply{"the reply that punishes it"};
inline constexpr Phrase<> web_credits{"About"};
inline constexpr Phrase<> web_privacy{
    "It runs on your own machine, and sends nothing anywhere. The pieces are drawn for Korol."};

// Position
inline constexpr Phrase<> web_explore{"Explore"};
inline constexpr Phrase<> web_set_up{"Set up"};
inline constexpr Phrase<> web_undo{"Undo"};
inline constexpr Phrase<> web_tap_a_piece{"Tap a piece to see where it may go, and why not elsewhere."};
inline constexpr Phrase<> web_how_to_set_up{
    "Drag pieces onto the board, about it, or off it. Or tap one here, and then its squares."};
inline constexpr Phrase<> web_palette{"Pieces to place"};
inline constexpr Phrase<Color, Role> web_piece{"{0}'s {1}"};
inline constexpr Phrase<> web_hand{"Move pieces"};
inline constexpr Phrase<> web_eraser{"Remove pieces"};
inline constexpr Phrase<> web_turn{"To move"};
inline constexpr Phrase<> web_castling{"May castle"};
inline constexpr Phrase<> web_start{"Start position"};
inline constexpr Phrase<> web_clear{"Clear"};
inline constexpr Phrase<> web_random{"Random"};
inline constexpr Phrase<> web_random_ending{"Random ending"};
inline constexpr Phrase<> web_done{"Done"};
inline constexpr Phrase<> web_controlled_by{"Shade attacks"};
inline constexpr Phrase<> web_who_wins{"Who wins?"};
inline constexpr Phrase<> web_solve{"Have Korol work it out"};
inline constexpr Phrase<> web_facts{"Material, and can a game get here?"};
inline constexpr Phrase<> web_new_here{"New to chess? Start the course"};
inline constexpr Phrase<> web_best_move{"Best move"};
inline constexpr Phrase<> web_play_from_here{"Play from here"};
inline constexpr Phrase<> web_explore_it{"Explore this position"};

// Files
inline constexpr Phrase<> web_open{"Open a file"};
inline constexpr Phrase<> web_paste{"Paste"};
inline constexpr Phrase<> web_paste_here{"A position as a FEN, a game as a PGN or its moves, or a link"};
inline constexpr Phrase<> web_use_it{"Put it on the board"};
inline constexpr Phrase<> web_save{"Save"};
inline constexpr Phrase<> web_title{"Title, if you like"};
inline constexpr Phrase<> web_format{"Format"};
inline constexpr Phrase<> web_formats{
    "PGN keeps the whole game. The others keep the position on the board, and .kpos is Korol's own."};
inline constexpr Phrase<> web_download{"Save as a file"};
inline constexpr Phrase<> web_copy{"Copy"};
inline constexpr Phrase<Text> web_lesson{"Positions in your lesson: {0}"};
inline constexpr Phrase<> web_about_lesson{
    "A lesson is several positions in one file. This browser keeps them until you empty it."};
inline constexpr Phrase<> web_add_to_lesson{"Add this position"};
inline constexpr Phrase<> web_show_lesson{"Go through it"};
inline constexpr Phrase<> web_save_lesson{"Save the lesson"};
inline constexpr Phrase<> web_remove_last{"Remove the last"};
inline constexpr Phrase<> web_empty_lesson{"Empty it"};
inline constexpr Phrase<> web_sure_to_empty{"Remove all positions from your lesson?"};
inline constexpr Phrase<> web_copied{"Copied."};
inline constexpr Phrase<Text> web_saved{"Your browser saves it as {0}."};
inline constexpr Phrase<> web_cannot_copy{"The browser has refused to copy. Save it as a file instead."};
inline constexpr Phrase<> web_cannot_read{"The browser cannot read this file."};
inline constexpr Phrase<> web_previous_record{"The one before in the file"};
inline constexpr Phrase<> web_next_record{"The next in the file"};

// Learn
inline constexpr Phrase<> web_course{"The course"};
inline constexpr Phrase<Text, Text> web_passed_of{"Topics passed: {0} of {1}"};
inline constexpr Phrase<Text> web_begin_course{"Start here: {0}"};
inline constexpr Phrase<Text> web_resume_course{"Go on: {0}"};
inline constexpr Phrase<Text> web_repeat_due{"Repeat what you missed: {0}"};
inline constexpr Phrase<> web_repeat_game{"Repeat the mistakes of your last game"};
inline constexpr Phrase<> web_mixed{"Mixed exercises"};
inline constexpr Phrase<> web_topic_passed{"passed"};
inline constexpr Phrase<Text, Text> web_right_of{"Right: {0} of {1}"};
inline constexpr Phrase<Text> web_left{"After this one: {0}"};
inline constexpr Phrase<> web_all_topics{"All topics"};
inline constexpr Phrase<> web_rule{"The idea"};
inline constexpr Phrase<> web_begin{"Begin"};
inline constexpr Phrase<> web_solved{"Solved."};
inline constexpr Phrase<> web_skip{"Skip"};
inline constexpr Phrase<> web_later{"Not now"};

// Links
inline constexpr Phrase<> web_share{"Share"};
inline constexpr Phrase<> web_link{"The link"};
inline constexpr Phrase<> web_send{"Send"};
inline constexpr Phrase<> web_about_link{"The link itself holds it all, and no server sees that."};
inline constexpr Phrase<> web_site{"The address of your club's board, if it has one"};
inline constexpr Phrase<> web_without_site{
    "Without an address, whoever gets the link must paste it into their own board."};
inline constexpr Phrase<> web_copy_by_hand{"The browser has refused to copy. Select the link, and copy it yourself."};
inline constexpr Phrase<> web_too_long_for_link{"This is too long for a link. Save it as a file instead."};
inline constexpr Phrase<> web_link_too_long{"This link is too long to open. Ask for a file instead."};
inline constexpr Phrase<> web_link_damaged{
    "This link is damaged or cut short. Ask for it again, and open the whole of it."};
inline constexpr Phrase<> web_link_too_new{"This link is from a later version of Korol, and needs that."};
inline constexpr Phrase<> web_lesson_link{"Make a lesson's link"};
inline constexpr Phrase<> web_about_lesson_link{
    "Choose the topics. Everyone who opens the link gets the same exercises."};
inline constexpr Phrase<> web_exercises{"Exercises"};
inline constexpr Phrase<> web_seed{"Seed: another gives other exercises"};
inline constexpr Phrase<> web_make_link{"Make the link"};
inline constexpr Phrase<> web_same_by_tool{"The same exercises, for a sheet or a file:"};
inline constexpr Phrase<Text, Text> web_homework_place{"Homework: {0} of {1}"};
inline constexpr Phrase<Text, Text> web_homework_score{"Homework: {0} of {1} right at the first try."};
inline constexpr Phrase<> web_resume_homework{"Go on with your homework"};
inline constexpr Phrase<> web_redo_homework{"Do it again, for practice"};
inline constexpr Phrase<> web_try_lesson{"Try it yourself"};

// Progress as a file
inline constexpr Phrase<> web_about_progress{
    "Your progress stays on this device. Save it as a file, to keep a copy or to go on elsewhere."};
inline constexpr Phrase<> web_save_progress{"Save progress"};
inline constexpr Phrase<> web_open_progress{"Open progress"};
inline constexpr Phrase<Text> web_sure_to_replace{"Replace your progress and your unfinished game with those of {0}?"};
inline constexpr Phrase<> web_replace{"Replace"};
inline constexpr Phrase<Text> web_progress_opened{"Your progress is now that of {0}."};

// Play
inline constexpr Phrase<> web_new_game{"New game"};
inline constexpr Phrase<> web_your_side{"You play"};
inline constexpr Phrase<> web_either_side{"Either"};
inline constexpr Phrase<Text> web_rating{"Korol's rating: {0}"};
inline constexpr Phrase<> web_ratings{
    "400 is for someone who has just learnt the moves, 1500 for a club player, and 2500 for a grandmaster."};
inline constexpr Phrase<> web_start_game{"Start the game"};
inline constexpr Phrase<> web_ends_game{"This ends your unfinished game, if you have one."};
inline constexpr Phrase<> web_start_first{"First choose your side, and start the game."};
inline constexpr Phrase<> web_no_own_game{"You have no game against Korol yet. Start one under Play."};
inline constexpr Phrase<> web_take_back{"Take back"};
inline constexpr Phrase<> web_is_earlier{"This is an earlier position. The later moves stay until you play another."};
inline constexpr Phrase<> web_let_it_move{"Let Korol move"};
inline constexpr Phrase<> web_resign{"Resign"};
inline constexpr Phrase<> web_sure_to_resign{"Give up this game?"};

// A game's moves, and its review
inline constexpr Phrase<> web_moves{"Moves"};
inline constexpr Phrase<> web_side_line{"A side line"};
inline constexpr Phrase<> web_first_move{"To the start"};
inline constexpr Phrase<> web_previous_move{"One move back"};
inline constexpr Phrase<> web_next_move{"One move on"};
inline constexpr Phrase<> web_last_move{"To the end"};
inline constexpr Phrase<> web_review_it{"Review this game"};
inline constexpr Phrase<> web_what_to_review{
    "Open a file of games, or paste one. Korol finds the mistakes, shows why, and lets you try again."};
inline constexpr Phrase<> web_my_game{"My last game"};
inline constexpr Phrase<> web_whose_moves{"Whose moves"};
inline constexpr Phrase<> web_both_sides{"Both"};
inline constexpr Phrase<> web_one_side{"The worst mistakes of one side come back among your repeats."};
inline constexpr Phrase<> web_next_mistake{"Next mistake"};
inline constexpr Phrase<> web_retry_it{"Try it again"};
inline constexpr Phrase<> web_retry_all{"Practise them all"};
inline constexpr Phrase<> web_back_to_game{"Back to the game"};

}  // namespace korol::say
