#pragma once

#include "protocol/language/message.hpp"

// The help, and the menu.

namespace korol::say {

// The commands of protocol/commands/table.cpp
inline constexpr Phrase<> help_learn{"the course, from the king's step on"};
inline constexpr Phrase<> help_quiz{"endless exercises; topics lists their kinds"};
inline constexpr Phrase<> help_repeat{"ask again what you missed, in exercises and in games"};
inline constexpr Phrase<> help_progress{"your score in each topic, and what is due"};
inline constexpr Phrase<> help_play{"a game against Korol, from this position"};
inline constexpr Phrase<> help_next{"the next exercise, or the next position of the loaded file"};
inline constexpr Phrase<> help_previous{"the position before this one in the loaded file"};
inline constexpr Phrase<> help_topics{"the topics of the course and the quiz"};
inline constexpr Phrase<> help_answer{"answer the open question; at the console, the answer alone will do"};
inline constexpr Phrase<> help_hint{"help with the open question or your move; each time it says more"};
inline constexpr Phrase<> help_review{"find the mistakes of the game, and say why"};
inline constexpr Phrase<> help_retry{"try the game's mistakes again, the worst first"};
inline constexpr Phrase<> help_review_side{"only the moves of this side; against Korol, yours"};
inline constexpr Phrase<> help_retry_ply{"begin with the mistake after so many plies"};
inline constexpr Phrase<> help_motifs{"the forks, pins and other motifs by which a line gains"};
inline constexpr Phrase<> help_motifs_line{"the line; by default the best one"};
inline constexpr Phrase<> help_threats{"the mates and gains that the other side threatens"};
inline constexpr Phrase<> help_motif{"the one clearly best move shows one of these motifs"};
inline constexpr Phrase<> help_score{"how many first answers were right"};
inline constexpr Phrase<> help_flip{"look at the board from the other side"};
inline constexpr Phrase<> help_mirror{"swap the colours, and turn the board over"};
inline constexpr Phrase<> help_kingmoves{"where the king may go, and why not elsewhere"};
inline constexpr Phrase<> help_attacks{"the squares that the pieces attack"};
inline constexpr Phrase<> help_moves{"the legal moves"};
inline constexpr Phrase<> help_evasions{"the ways out of check: flee, capture, block"};
inline constexpr Phrase<> help_outcome{"who wins a small ending, and how"};
inline constexpr Phrase<> help_solve{"solve an ending of five pieces, and keep it"};
inline constexpr Phrase<> help_summary{"the turn, the status and the material"};
inline constexpr Phrase<> help_eval{"who stands better, without a search"};
inline constexpr Phrase<> help_validate{"whether a game could reach the position"};
inline constexpr Phrase<> help_board{"draw the board; d does the same"};
inline constexpr Phrase<> help_fen{"the position as a FEN"};
inline constexpr Phrase<> help_random{"a random position that a game can reach"};
inline constexpr Phrase<> help_reset{"the start position"};
inline constexpr Phrase<> help_clear{"an empty board"};
inline constexpr Phrase<> help_put{"place pieces"};
inline constexpr Phrase<> help_remove{"take pieces off"};
inline constexpr Phrase<> help_drag{"carry a piece anywhere, whatever the rules say"};
inline constexpr Phrase<> help_turn{"set the side to move"};
inline constexpr Phrase<> help_castling{"set the castling rights"};
inline constexpr Phrase<> help_move{"play a move, or learn why it is illegal"};
inline constexpr Phrase<> help_undo{"take back the last change of position"};
inline constexpr Phrase<> help_game{"list the moves of the whole game"};
inline constexpr Phrase<> help_ply{"step through the game, and keep its later moves"};
inline constexpr Phrase<> help_resign{"give up a game against Korol"};
inline constexpr Phrase<> help_save{"keep the position, or in a .pgn file the game"};
inline constexpr Phrase<> help_load{"take a position or a game from a file"};

// Their parameters
inline constexpr Phrase<> help_explain{"add a board and sentences for a person"};
inline constexpr Phrase<> help_json{"give the result as one JSON object"};
inline constexpr Phrase<> help_as_if_to_move{"this side, as if it were to move"};
inline constexpr Phrase<> help_attacks_side{"only what this side attacks"};
inline constexpr Phrase<> help_attacks_from{"only what the piece on this square attacks"};
inline constexpr Phrase<> help_attacks_to{"the pieces that attack this square"};
inline constexpr Phrase<> help_moves_of{"only the moves of the piece on this square"};
inline constexpr Phrase<> help_move_outcomes{"whether each move wins, draws or loses"};
inline constexpr Phrase<> help_proof{"add a game that reaches the position"};
inline constexpr Phrase<> help_effort{"how many attempts to find a game (default 200)"};
inline constexpr Phrase<> help_seed{"the same seed and request give the same position"};
inline constexpr Phrase<> help_natural{"such as arises in play"};
inline constexpr Phrase<> help_material{"these pieces, White's first; P* is any number of pawns"};
inline constexpr Phrase<> help_men{"from 2 to 32 pieces (for random, 4-32 by default)"};
inline constexpr Phrase<> help_side_to_move{"the side to move"};
inline constexpr Phrase<> help_status{"normal, check, doublecheck, mate or stalemate"};
inline constexpr Phrase<> help_king_move_count{"how many legal moves the king has"};
inline constexpr Phrase<> help_wanted_outcome{"for the side to move, with best play"};
inline constexpr Phrase<> help_mate{"its shortest mate; at most 3 outside solved endings"};
inline constexpr Phrase<> help_with{
    "castling, en-passant, promotion, pin, flee, capture, block, only-move, only-king-move, or any why of kingmoves "
    "json"};
inline constexpr Phrase<> help_either_side{
    "the position, pattern, moves and material may also have the colours swapped"};
inline constexpr Phrase<> help_pattern{"where pieces stand, or do not: \"P:d4 !P:c,e !p:d\""};
inline constexpr Phrase<> help_wanted_position{"this position, by any move order; a board alone has either turn"};
inline constexpr Phrase<> help_wanted_line{"the position after these moves, by any move order"};
inline constexpr Phrase<> help_next_moves{"the game goes on so, as in \"Bxh7+ Kxh7 Ng5+\"; * is any move"};
inline constexpr Phrase<> help_without{"none of these"};
inline constexpr Phrase<> help_promoted{"allow more than a standard set"};
inline constexpr Phrase<> help_quick{"obey the rules, but skip the proof"};
inline constexpr Phrase<> help_put_men{"Ke1 for White, ke8 for Black; a bare square is a pawn"};
inline constexpr Phrase<> help_remove_squares{"the squares to empty"};
inline constexpr Phrase<> help_drag_from{"where the piece stands"};
inline constexpr Phrase<> help_drag_to{"where to put it"};
inline constexpr Phrase<> help_rights{"K and Q are White's wings, k and q Black's"};
inline constexpr Phrase<> help_move_text{"such as e2e4 or Nf3"};
inline constexpr Phrase<> help_file{"in double quotes if the name has spaces"};
inline constexpr Phrase<> help_title{"the rest of the line"};
inline constexpr Phrase<> help_topic{"one of those that topics lists"};
inline constexpr Phrase<> help_quiz_from{"take the exercises from these games or positions"};
inline constexpr Phrase<> help_answer_words{"squares, moves or words, as the question asks; or none"};
inline constexpr Phrase<> help_answer_again{"if the move is wrong, say why, and let me try again"};
inline constexpr Phrase<> help_play_side{"your side; by default the one to move"};
inline constexpr Phrase<> help_play_elo{"Korol's rating, from 400 to 2850; at first 400"};
inline constexpr Phrase<> help_place{"so many plies (half-moves) from the start, or forwards or back"};
inline constexpr Phrase<> help_index{"which position, from 1"};

// The words of protocol/session/request.cpp
inline constexpr Phrase<> help_position{"set the position from a FEN"};
inline constexpr Phrase<> help_go{"search for the best move, or count moves"};
inline constexpr Phrase<> help_stop{"end the search or a long command; at the console, press Ctrl-C"};
inline constexpr Phrase<> help_wait{"hold later commands back until the search ends"};
inline constexpr Phrase<> help_setoption{"set an option"};
inline constexpr Phrase<> help_bench{"a fixed search, to compare builds"};
inline constexpr Phrase<> help_help{"the commands, or one in detail"};
inline constexpr Phrase<> help_legend{"what the marks on the board mean"};
inline constexpr Phrase<> help_about{"version, authors, licence and CPU tier"};
inline constexpr Phrase<> help_quit{"leave"};
inline constexpr Phrase<> help_uci{"speak the protocol from now on, as to a GUI"};
inline constexpr Phrase<> help_console{"in a terminal, go back from UCI to the console"};
inline constexpr Phrase<> help_isready{"answer readyok"};
inline constexpr Phrase<> help_ucinewgame{"forget what earlier searches have learnt"};
inline constexpr Phrase<> help_ponderhit{"the expected move was played: start the clock"};

// What stands for an argument in a `Usage`
inline constexpr Phrase<> usage_command{"COMMAND"};
inline constexpr Phrase<> usage_feature{"FEATURE"};
inline constexpr Phrase<> usage_file{"FILE"};
inline constexpr Phrase<> usage_from{"FROM"};
inline constexpr Phrase<> usage_man{"PIECE"};
inline constexpr Phrase<> usage_milliseconds{"MS"};
inline constexpr Phrase<> usage_move{"MOVE"};
inline constexpr Phrase<> usage_name{"NAME"};
inline constexpr Phrase<> usage_square{"SQUARE"};
inline constexpr Phrase<> usage_terms{"TERMS"};
inline constexpr Phrase<> usage_text{"TEXT"};
inline constexpr Phrase<> usage_to{"TO"};
inline constexpr Phrase<> usage_topic{"TOPIC"};
inline constexpr Phrase<> usage_value{"VALUE"};
inline constexpr Phrase<> usage_word{"WORD"};
inline constexpr std::array usage_words{&usage_command,      &usage_feature, &usage_file,  &usage_from,   &usage_man,
                                        &usage_milliseconds, &usage_move,    &usage_name,  &usage_square, &usage_terms,
                                        &usage_text,         &usage_to,      &usage_topic, &usage_value,  &usage_word};

// help and about
inline constexpr Phrase<Usage> help_usage{"{0}"};
inline constexpr Phrase<Usage, Message> help_row{"{0}{1}"};
inline constexpr Phrase<Texts> help_also{"Also: {0/, }."};
inline constexpr Phrase<> help_for_own_words{"Write help for all commands."};
inline constexpr Phrase<> help_for_details{"Write help and a command for its details, as in: help random"};
inline constexpr Phrase<Texts> help_options{"The options are {0}."};
inline constexpr Phrase<Text> help_example{"Example: {0}"};
inline constexpr Phrase<Text, Text> about_version{"{0} {1}, by the Korol authors."};
inline constexpr Phrase<> about_purpose{"It says where the king may go, and why not elsewhere."};
inline constexpr Phrase<> about_licence{"Free software under the MIT licence."};
inline constexpr Phrase<Text> about_build{"CPU tier: {0}. Syzygy tablebases: supported."};
inline constexpr Phrase<Text> about_build_without_syzygy{"CPU tier: {0}. Syzygy tablebases: not in this build."};

// The console's menu
inline constexpr Phrase<Text, Text> menu_version{"{0} {1}, by the Korol authors"};
inline constexpr Phrase<> menu_question{"Where may the king go, and why not elsewhere?"};
inline constexpr Phrase<> menu_start{"Learn, Quiz and Play"};
inline constexpr Phrase<> menu_learn{"the course: start here if you are new"};
inline constexpr Phrase<> menu_quiz{"endless exercises; topics lists their kinds"};
inline constexpr Phrase<> menu_play{"a game at any strength, from this position"};
inline constexpr Phrase<> menu_web{"all this on a board in your browser"};
inline constexpr Phrase<> menu_get{"Get a position"};
inline constexpr Phrase<> menu_random{"one at random; the start position"};
inline constexpr Phrase<> menu_clear{"an empty board, to set up by hand:"};
inline constexpr Phrase<> menu_put_example{"put Ke1 Ra1 ke8 nd2"};
inline constexpr Phrase<> menu_put{"K Q R B N P are White's, k q r b n p Black's"};
inline constexpr Phrase<> menu_load{"from a file; save lesson.kpos writes one"};
inline constexpr Phrase<> menu_move_example{"Nf3, undo"};
inline constexpr Phrase<> menu_move{"play a move; take any change back"};
inline constexpr Phrase<> menu_ask{"Ask about it"};
inline constexpr Phrase<> menu_kingmoves{"where the king may go, and why not elsewhere"};
inline constexpr Phrase<> menu_outcome{"with up to four pieces, which squares win"};
inline constexpr Phrase<> menu_attacks{"what is attacked; legal moves; material"};
inline constexpr Phrase<> menu_go{"the best move, after one second"};
inline constexpr Phrase<> menu_help_example{"help, legend, about, quit"};
inline constexpr Phrase<> menu_help{"all commands; the board's marks; credits; leave"};

}  // namespace korol::say
