#pragma once

#include "protocol/language/message.hpp"

// The topics, and the way through them.

namespace korol::say {

inline constexpr Phrase<> king_steps_title{"The king's step"};
inline constexpr Phrase<> king_steps_intro{
    "The king moves one square at a time: forward, back, sideways or diagonally. It may not step on a piece of its own "
    "side."};
inline constexpr Phrase<> attacks_title{"What a piece attacks"};
inline constexpr Phrase<> attacks_intro{
    "A piece attacks each square where it could take something. A rook looks along ranks (rows) and files (columns), a "
    "bishop along diagonals, and a queen along both, up to and including the first piece in the way, friend or enemy. "
    "A knight leaps two squares one way and one to the side. A pawn attacks one square diagonally forward."};
inline constexpr Phrase<> attacked_squares_title{"Attacked squares"};
inline constexpr Phrase<> attacked_squares_intro{
    "The king may never step on a square that an enemy piece attacks. Before it moves, look along the lines of every "
    "enemy piece, even one that is far away."};
inline constexpr Phrase<> protected_title{"Protected pieces"};
inline constexpr Phrase<> protected_intro{
    "The king takes an enemy piece by stepping on its square. It may not if another enemy piece protects that one, "
    "since the king would then be attacked there."};
inline constexpr Phrase<> kings_apart_title{"Kings keep apart"};
inline constexpr Phrase<> kings_apart_intro{
    "A king attacks all the squares round it. So two kings never stand side by side, or corner to corner: there is "
    "always a square between them."};
inline constexpr Phrase<> through_king_title{"No hiding in its own shadow"};
inline constexpr Phrase<> through_king_intro{
    "A king that is attacked is in check. It cannot escape a rook, a bishop or a queen by stepping back along the line "
    "of the check: once it has moved, the line reaches its new square too."};
inline constexpr Phrase<> out_of_check_title{"Out of check"};
inline constexpr Phrase<> out_of_check_intro{
    "A check must be answered at once, in one of three ways: flee with the king, capture the checking piece, or block "
    "its line. A piece is pinned, and cannot help, if moving it would uncover another attack on its king."};
inline constexpr Phrase<> mate_or_stalemate_title{"Mate or stalemate"};
inline constexpr Phrase<> mate_or_stalemate_intro{
    "A check with no way out is mate, and loses the game. A side that is not in check, but cannot move any piece at "
    "all, is in stalemate, and the game is drawn."};
inline constexpr Phrase<> castling_title{"Castling"};
inline constexpr Phrase<> castling_intro{
    "To castle, the king goes two squares towards a rook, and the rook jumps to its other side: kingside is towards "
    "the h-file, and queenside towards the a-file. Neither may have moved, and nothing may stand between them. The "
    "king may not be in check, nor cross or land on an attacked square."};
inline constexpr Phrase<> mate_in_one_title{"Mate in one"};
inline constexpr Phrase<> mate_in_one_intro{
    "Look at every check that you can give. It is mate only if the king cannot flee, and no piece can capture yours or "
    "block it."};
inline constexpr Phrase<> king_and_pawn_title{"King and pawn"};
inline constexpr Phrase<> king_and_pawn_intro{
    "A pawn that reaches the last rank becomes a queen. Picture a big square on the board, with one side running from "
    "the pawn to that rank. If the enemy king cannot step into it, the pawn promotes alone: this is the rule of the "
    "square. Otherwise its own king must get to a key square: two ranks ahead of the pawn, on its file or the next. "
    "Once the pawn has crossed the middle of the board, one rank ahead will do. When the kings face each other across "
    "one square, the side that need not move has the opposition, and the other must give way."};
inline constexpr Phrase<> king_and_pawn_example{
    "The key squares are marked. A pawn on the edge has only two: the last two of the next file."};
inline constexpr Phrase<> opposition_title{"The opposition"};
inline constexpr Phrase<> opposition_intro{
    "Two kings that face each other across one square bar each other's way. Whoever has to move must step aside, and "
    "lets the other king through. The side that need not move has the opposition. So step opposite the enemy king "
    "yourself: to get your king ahead of your pawn, or to keep the enemy king from getting ahead of its own."};
inline constexpr Phrase<> opposition_example{
    "With Black to move, White's king gets to a marked key square, and wins. With White to move, it is a draw."};
inline constexpr Phrase<> press_enter_to_begin{"Press Enter for your first position."};

// The course and the quiz at the console
inline constexpr Phrase<> how_to_choose_topic{"Write learn or quiz, and a topic's name or its number."};
inline constexpr Phrase<> course_passed_but_five{
    "You have passed all topics but those of five pieces. Write quiz to practise, or progress to see them."};
inline constexpr Phrase<> course_is_over{
    "you have passed the whole course; write learn and a topic to go through it again, or quiz to practise"};
inline constexpr Phrase<Text> course_is_over_but{
    "only topics of five pieces are left, and those are not solved; write learn {0} to see what it needs"};
inline constexpr Phrase<Number> topic_can_wait{"Nothing is solved. Write learn {0} whenever you want this topic."};
inline constexpr Phrase<> exercise_is_over{
    "this exercise is over; write next for another, or undo to try another move"};
inline constexpr Phrase<Number, Number, Message> topic_heading{"Topic {0} of {1}: {2}"};
inline constexpr Phrase<> how_to_read_the_board{
    "A square is named by its letter and its number, as in e4. White's pawns go up the numbers, and Black's down. "
    "Write legend to see which piece is which, and board to come back."};
inline constexpr Phrase<Number, Number> course_progress{
    "Right so far: {0} of the {1} that pass this topic. Press Enter to go on."};
inline constexpr Phrase<Message> topic_passed{"You have passed this topic. Press Enter for the next: {0}."};
inline constexpr Phrase<> course_passed{
    "You have passed the whole course. Write quiz to practise, or reset and then play for a game."};
inline constexpr Phrase<Number, Number> quiz_progress{"Score: {0} of {1}. Press Enter for another."};
inline constexpr Phrase<Number, Number> score_is{"Right at the first try: {0} of {1}."};

// Refusals and notes
inline constexpr Phrase<Text> no_such_topic{"there is no topic {0}"};
inline constexpr Phrase<Texts> topics_are{"the topics are {0}"};
inline constexpr Phrase<Text> topic_against_query{"no exercise of {0} can meet the query"};
inline constexpr Phrase<> no_topic_suits{
    "no topic asks for so long a mate; name a topic to be asked something else there, or write random with these "
    "words"};
inline constexpr Phrase<> no_open_question{"no question is open; write quiz or learn for one"};
inline constexpr Phrase<> nothing_comes_next{"nothing comes next; write learn, quiz or load first"};
inline constexpr Phrase<Text> no_exercise_in_file{"found 0 fitting positions in {0}"};
inline constexpr Phrase<Number> exercises_found{"found {0} {0|exercise|exercises}"};
inline constexpr Phrase<Number> exercises_used_up{"the file gave {0} {0|exercise|exercises}, and that was the last"};
inline constexpr Phrase<Number, Message> records_skipped{"skipped {0} {0|record|records}; the first is {1}"};
inline constexpr Phrase<Number> too_many_exercises{"a lesson holds at most {0} exercises"};
inline constexpr Phrase<> record_without_topic{
    "the record has neither a topic nor a solution; give one, or choose a topic with --topic"};
inline constexpr Phrase<Text> no_such_question{"there is no question {0}"};
inline constexpr Phrase<Texts> questions_are{"they are {0}"};
inline constexpr Phrase<Text> question_has_no_answer{"the question {0} has no answer in this position"};
inline constexpr Phrase<Text> question_needs_square{
    "the question must name its piece's square, as in {0}:d4; other words for it go in the field prompt"};
inline constexpr Phrase<Text, Text, Text> topic_corrected{
    "{0} does not ask {1}, so the topic is taken to be {2}; to keep {0}, empty the question"};
inline constexpr Phrase<> exercise_without_player{"the record does not name the player who is to move"};
inline constexpr Phrase<Text, Number, Text> homework_written{"{0}: {1} {1|exercise|exercises} for {2}"};
inline constexpr Phrase<> per_player_needs_html{
    "--per-player makes sheets or pages from a file: name the file, and -o NAME.html"};
inline constexpr Phrase<Number, Number> too_many_players{
    "the exercises are of {0} players, and --per-player takes up to {1}; name your pupils to review with --player"};
inline constexpr Phrase<Text> answer_corrected{"the answer {0} does not fit the position, so Korol's own is used"};

inline constexpr Phrase<> chapter_rules{"The rules"};
inline constexpr Phrase<> chapter_first_tactics{"First tactics"};
inline constexpr Phrase<> chapter_mating{"Giving mate"};
inline constexpr Phrase<> chapter_motifs{"Combinations"};
inline constexpr Phrase<> chapter_endings{"Endings"};

}  // namespace korol::say
