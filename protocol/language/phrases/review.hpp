#pragma once

#include "protocol/language/message.hpp"

// The review of a game: what went wrong, and why.

namespace korol::say {

// What a move has allowed
inline constexpr Phrase<MoveText, Message, MoveText> allows_mate{"{0} allows {1}: {2}."};
inline constexpr Phrase<MoveText, Message, Message> loses_by_motif{"{0} loses {1}: {2}."};
inline constexpr Phrase<MoveText, Message, MoveText> loses_to_line{"{0} loses {1} after {2}."};
inline constexpr Phrase<MoveText, MoveText> lets_pawn_promote{"{0} lets a pawn promote: {1}."};
inline constexpr Phrase<MoveText, Role, Message> puts_en_prise{"{0} puts the {1} on an attacked square, and {2}."};
inline constexpr Phrase<MoveText, Message, MoveText> takes_protected_man{"{0} loses {1}, since {2} takes back."};
inline constexpr Phrase<MoveText, Man, Message> leaves_unprotected{"{0} leaves {1} unprotected, and {2}."};
inline constexpr Phrase<MoveText, Man, Man, Message> exposes_man{"{0} exposes {1} to {2}, and {3}."};
inline constexpr Phrase<MoveText, Man, Message> leaves_attacked{"{0} leaves {1} under attack, and {2}."};
inline constexpr Phrase<MoveText, Role> reply_takes_it{"{0} takes it"};
inline constexpr Phrase<MoveText, Role, Role> reply_wins_it_for{"{0} wins it for a {2}"};
inline constexpr Phrase<MoveText> stalemates_at_once{"{0} is stalemate, so the game is a draw."};
inline constexpr Phrase<MoveText> draws_by_material{"{0} draws at once: too few pieces are left to mate."};
inline constexpr Phrase<MoveText> draws_by_fifty_moves{"{0} draws by the fifty-move rule."};
inline constexpr Phrase<MoveText> draws_by_repetition{"{0} repeats the position a third time, which is a draw."};
inline constexpr Phrase<MoveText, MoveText> allows_repetition{
    "{0} allows a draw: {1} repeats the position a third time."};
inline constexpr Phrase<MoveText, MoveText> allows_perpetual{"{0} allows a perpetual check: {1}."};

// What was better. The first gap is one of the two after these
inline constexpr Phrase<Message, Message, MoveText> had_mate{"{^0} had {1}: {2}."};
inline constexpr Phrase<Message, Message> had_move{"{^0} had {1}."};
inline constexpr Phrase<Message, MoveText, Man> could_take_back{"{^0} could have taken back: {1} takes {2}."};
inline constexpr Phrase<> the_reader{"you"};
inline constexpr Phrase<Color> the_side{"{0}"};
inline constexpr Phrase<MoveText> was_better{"{0} was better."};

// Grades and kinds
inline constexpr Phrase<> inaccuracy_name{"inaccuracy"};
inline constexpr Phrase<> mistake_name{"mistake"};
inline constexpr Phrase<> blunder_name{"blunder"};
inline constexpr Phrase<Number, Number, Number> grade_counts{
    "{0} {0|inaccuracy|inaccuracies}, {1} {1|mistake|mistakes} and {2} {2|blunder|blunders}"};
inline constexpr Phrase<MoveText, Message> graded_move{"{0} {^1}"};
inline constexpr Phrase<> allows_mate_name{"allowed a mate"};
inline constexpr Phrase<> misses_mate_name{"missed a mate"};
inline constexpr Phrase<> loses_material_name{"lost material"};
inline constexpr Phrase<> misses_material_name{"missed a chance to win material"};
inline constexpr Phrase<> loses_win_name{"threw away a won ending"};
inline constexpr Phrase<> loses_draw_name{"lost a drawn ending"};
inline constexpr Phrase<> other_kind_name{"no simple tactical reason"};

// At the console
inline constexpr Phrase<Number> reviewing{"Reviewing the game: {0}%"};
inline constexpr Phrase<Color, Number, Message> side_has_played{"{0}: accuracy {1}%, with {2}."};
inline constexpr Phrase<MoveText, Number, Messages> mistake_row{"{0} (ply {1}): {2/ }"};
inline constexpr Phrase<MoveText, Messages> next_came{"The game went on with {0} {1/ }"};
inline constexpr Phrase<MoveText> board_is_before{"The board shows the position before {0}, which cost the most."};
inline constexpr Phrase<> after_the_review{"Write retry to try these moves again, or ply and its number to see one."};
inline constexpr Phrase<> no_moves_to_review{"there are no moves to review; play a game, or load one"};
inline constexpr Phrase<Number, Number> game_too_long_to_review{"the game has {0} plies, and a review takes up to {1}"};
inline constexpr Phrase<> nothing_to_retry{"the review has found no mistake to try again"};
inline constexpr Phrase<Number> no_mistake_at{"the review has found no mistake after ply {0}"};
inline constexpr Phrase<> all_retried{"that was the last mistake of the game"};

// As an exercise
inline constexpr Phrase<> mistakes_title{"Mistakes from games"};
inline constexpr Phrase<> mistakes_intro{
    "Each position is from a game in which the next move was a mistake. See what the opponent threatens, and look at "
    "every check and capture for both sides. Then find a better move."};
inline constexpr Phrase<Color, MoveText> ask_better_move{"In the game, {0} played {1}. Find a better move."};
inline constexpr Phrase<MoveText> korol_would_play{"Korol would play {0}."};
inline constexpr Phrase<Message> best_move_is{"The best move is {0}."};
inline constexpr Phrase<MoveText, Message, MoveText> best_move_mates{"{0} leads to {1}: {2}."};
inline constexpr Phrase<MoveText, MoveText> move_is_as_good{"{0} is good too. Korol prefers {1}."};
inline constexpr Phrase<MoveText> move_is_not_best{"There is a better move than {0}."};
inline constexpr Phrase<Message> in_the_game{"In the game: {0}"};
inline constexpr Phrase<MoveText> no_simple_reason{
    "It leads to a better position than {0}, though no short line shows why."};
inline constexpr Phrase<Text> mistake_lacks_field{"a mistake needs a move in the field {0}"};
inline constexpr Phrase<Text, Message> bad_mistake_field{"in the field {0}, {1}"};
inline constexpr Phrase<> mistake_is_best_move{"the field line starts with the move that was played"};
inline constexpr Phrase<MoveText> best_move_is_blunder{"the field line starts with {0}, which is a blunder itself"};
inline constexpr Phrase<> mistakes_need_review{
    "mistakes come from a game: write retry, or use a table that korol-tool review has made"};

// Hints, from the first step to the last
inline constexpr Phrase<Number> hint_mate_in{"You can give mate in {0}."};
inline constexpr Phrase<Message> hint_motif{"You can win material. The idea: {0}."};
inline constexpr Phrase<> hint_gain{"You can win material."};
inline constexpr Phrase<> hint_promote{"You can get a pawn through to promote."};
inline constexpr Phrase<> hint_take_back{"You can take back."};
inline constexpr Phrase<> hint_out_of_check{"Compare all the ways out of check."};
inline constexpr Phrase<> hint_defend{"Look for a move that stops this, or that makes a bigger threat."};
inline constexpr Phrase<> hint_quiet{"Korol sees nothing to win at once. Look for a safe move that improves a piece."};
inline constexpr Phrase<> hint_ending_is_won{"This ending is won with the right play."};
inline constexpr Phrase<> hint_ending_is_drawn{"This ending is a draw with the right play."};
inline constexpr Phrase<> hint_ending_is_lost{
    "This ending is lost against the right play, so hold out as long as you can."};
inline constexpr Phrase<Role, Square> hint_man{"Look for a move with the {0} on {1}."};
inline constexpr Phrase<> hint_again{"Write hint again for more."};

// The report
inline constexpr Phrase<Number> report_title{"Review of {0} {0|game|games}"};
inline constexpr Phrase<> report_of_one_game{"Game review"};
inline constexpr Phrase<Text, Message> report_of_player{"{0}: {1}"};
inline constexpr Phrase<> report_accuracy{"accuracy"};
inline constexpr Phrase<Number> report_games{"{0} {0|game|games}"};
inline constexpr Phrase<> report_by_kind{"What went wrong"};
inline constexpr Phrase<> report_by_motif{"Motifs"};
inline constexpr Phrase<> report_graph{"White's chances after each move"};
inline constexpr Phrase<> report_turning_point{"turning point"};
inline constexpr Phrase<Color, Number, Number> report_chances{"{0}'s chances fell from {1}% to {2}%."};
inline constexpr Phrase<Color, Number> report_same_chances{"{0}'s chances stayed at about {1}%."};
inline constexpr Phrase<Number> report_inaccuracies{"Inaccuracies: {0}"};
inline constexpr Phrase<> report_moves{"All moves"};
inline constexpr Phrase<> report_is_clean{"The review has found no mistake."};
inline constexpr Phrase<> report_key{
    "A red arrow is the move that was played, a green one the better move, and a dashed one the reply that punishes "
    "the mistake."};
inline constexpr Phrase<> report_spool{"the temporary file of the report"};

// korol-tool review
inline constexpr Phrase<> not_a_game{"this is a position, and a review needs a game with its moves"};
inline constexpr Phrase<Number, Message> game_not_reviewed{"game {0} is left out: {1}"};
inline constexpr Phrase<Number> game_without_moves{"game {0} has no moves"};
inline constexpr Phrase<Text, Texts> review_needs_format{"the name {0} tells no format; add --to html, {1/, / or }"};
inline constexpr Phrase<> engine_gave_no_score{"the engine has given no score"};
inline constexpr Phrase<Text> no_such_player{"no game has a player {0}"};
inline constexpr Phrase<> names_not_utf8{"some names are not UTF-8, so give the file's encoding with --encoding"};
inline constexpr Phrase<Text> no_mistake_of{"found no mistake of {0}"};
inline constexpr Phrase<Texts> nearest_players{"the nearest {0|name is|names are} {0}"};
inline constexpr Phrase<Number, Message> games_reviewed{"reviewed {0} {0|game|games}, with {1}"};

}  // namespace korol::say
