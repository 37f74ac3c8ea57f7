#pragma once

#include "protocol/language/message.hpp"

// Tactics as exercises of several moves.

namespace korol::say {

// The topics
inline constexpr Phrase<> free_piece_title{"A piece for nothing"};
inline constexpr Phrase<> free_piece_intro{
    "Before every move, look at all your captures. A piece that nothing protects is called a hanging piece, and can be "
    "taken for nothing. So check that nothing can take back. Pieces and pawns are called material: a pawn is worth 1, "
    "a knight or a bishop 3, a rook 5 and a queen 9."};
inline constexpr Phrase<> stop_the_mate_title{"Stop the mate"};
inline constexpr Phrase<> stop_the_mate_intro{
    "Before every move, look at each check that your opponent could give next. If one would be mate, stop it: guard "
    "the square, block the line, take an attacker, or give your king room. Choose a way that loses nothing else."};
inline constexpr Phrase<> back_rank_title{"The back-rank mate"};
inline constexpr Phrase<> back_rank_intro{
    "A king on its first rank, the back rank, may be shut in by its own pawns. Then a check by a rook or a queen along "
    "that rank is mate, unless it can be blocked or the piece be taken. Count the attackers and the defenders of that "
    "square: you may give up one piece, if the next one mates."};
inline constexpr Phrase<> back_rank_example{
    "Here the rook on d8 gives mate, since Black's pawns leave the king no square."};
inline constexpr Phrase<> fork_title{"The fork"};
inline constexpr Phrase<> fork_intro{
    "A fork is one piece attacking two at once. Your opponent saves one, and you take the other. It works if each "
    "target is the king, or is unprotected, or is worth more than your piece. Look for two such targets, and then for "
    "a safe square from which one piece reaches both."};
inline constexpr Phrase<> fork_example{
    "Here the knight on c7 gives check and attacks the rook. The king must move, and the rook falls."};
inline constexpr Phrase<> pin_title{"The pin"};
inline constexpr Phrase<> pin_intro{
    "A piece is pinned if it shields its king, or a piece of greater worth, from a rook, a bishop or a queen. It "
    "cannot leave that line, or not without loss. So pin a piece that is worth more than yours, or attack one that is "
    "pinned already: it cannot run away."};
inline constexpr Phrase<> pin_example{
    "Here the rook pins the knight to the king, and the pawn on f4 attacks it. The knight is lost."};
inline constexpr Phrase<> skewer_title{"The skewer"};
inline constexpr Phrase<> skewer_intro{
    "A skewer is a pin the other way round. A rook, a bishop or a queen attacks a valuable piece, often the king. That "
    "has to step aside, and you take the piece behind it. Look for two enemy pieces on one rank, file or diagonal."};
inline constexpr Phrase<> skewer_example{
    "Here the bishop gives check. The king steps aside, and the bishop takes the rook."};
inline constexpr Phrase<> discovered_attack_title{"The discovered attack"};
inline constexpr Phrase<> discovered_attack_intro{
    "One of your pieces may stand in the way of your own rook, bishop or queen. When it moves, it uncovers an attack, "
    "and it can make a threat of its own at the same time. Your opponent cannot meet both, least of all if one is a "
    "check."};
inline constexpr Phrase<> discovered_attack_example{
    "Here the bishop has left d3 with check, and uncovered the rook. Black takes the bishop, and loses the queen."};
inline constexpr Phrase<> mate_in_two_title{"Mate in two"};
inline constexpr Phrase<> mate_in_two_intro{
    "Find a move after which every reply allows mate in one. Start with the checks, even those that give up a piece, "
    "since they leave the fewest replies. For each reply, picture the board, and look for the mate."};
inline constexpr Phrase<> puzzles_title{"Puzzles"};
inline constexpr Phrase<> puzzles_intro{
    "Look at every check, capture and threat, for both sides. Work the whole line out before you make its first move."};

// Questions
inline constexpr Phrase<Color> ask_free_piece{"How does {0} take a piece for nothing?"};
inline constexpr Phrase<Color, Color> ask_parry{"{0} threatens mate in one. How does {1} stop it?"};
inline constexpr Phrase<Color, Number> ask_back_rank{"How does {0} give mate in {1}, on the back rank?"};
inline constexpr Phrase<Color> ask_fork{"How does {0} win material with a fork?"};
inline constexpr Phrase<Color> ask_pin{"How does {0} win material with the help of a pin?"};
inline constexpr Phrase<Color> ask_skewer{"How does {0} win material with a skewer?"};
inline constexpr Phrase<Color> ask_discovered_attack{"How does {0} win material with a discovered attack?"};
inline constexpr Phrase<Color, Number> ask_mate_in{"How does {0} give mate in {1}?"};
inline constexpr Phrase<Color> ask_gain{"How does {0} win material?"};
inline constexpr Phrase<Color> ask_solution{"What should {0} play?"};
inline constexpr Phrase<> now_mate{"Now give mate."};
inline constexpr Phrase<Number> now_mate_in{"Go on: it is mate in {0}."};
inline constexpr Phrase<> now_gain{"Now win the material."};
inline constexpr Phrase<> now_go_on{"Find the next move."};
inline constexpr Phrase<Color, MoveText> side_replies{"{0} replies {1}."};

// Hints
inline constexpr Phrase<Message, Men> hint_targets{"The idea: {0}. Look at {1}."};
inline constexpr Phrase<> hint_captures{"Look at every capture."};
inline constexpr Phrase<> hint_checks{"Look at every check."};
inline constexpr Phrase<> hint_quiet_move{"The move is neither a check nor a capture."};
inline constexpr Phrase<MoveText> hint_move{"Play {0}."};

// A right move
inline constexpr Phrase<MoveText> move_is_solution{"{0} is the solution's move."};
inline constexpr Phrase<MoveText, Man> move_takes{"{0} takes {1}."};
inline constexpr Phrase<MoveText> move_forces_mate{"{0} forces mate."};
inline constexpr Phrase<MoveText, MoveText> move_mates_as_soon{"{0} forces mate no later than {1}."};
inline constexpr Phrase<MoveText, MoveText> move_is_as_strong{"{0} is at least as good as {1}."};
inline constexpr Phrase<MoveText, MoveText, Man> parry_takes{"{0} stops {1}: it takes {2}."};
inline constexpr Phrase<MoveText, MoveText, Man, Square> parry_blocks{"{0} stops {1}: {2} can no longer get to {3}."};
inline constexpr Phrase<MoveText, MoveText> parry_stops{"{0} stops {1}: that move is no longer possible."};
inline constexpr Phrase<MoveText, MoveText> parry_leaves_no_check{"{0} stops {1}: that move would no longer be check."};
inline constexpr Phrase<MoveText, MoveText, MoveTexts> parry_prepares{
    "{0} stops {1}: that move can now be met by {2/, / or }."};
inline constexpr Phrase<MoveText, MoveText, Man> parry_pins{"{0} stops {1}: {2} is now pinned."};
inline constexpr Phrase<Man> also_checks{"Meanwhile {0} gives check."};
inline constexpr Phrase<Man, Man> also_attacks{"Meanwhile {0} attacks {1}."};
inline constexpr Phrase<Message> idea_was{"The idea: {0}."};
inline constexpr Phrase<MoveText> solution_is{"The exercise's own solution is {0}."};
inline constexpr Phrase<MoveText, Message> line_does{"{0} {1}."};
inline constexpr Phrase<MoveText, Message> line_mates{"{0} is {1}."};
inline constexpr Phrase<MoveText> reply_is_forced{"{0} is the only legal reply."};
inline constexpr Phrase<MoveText, MoveText> other_defence{"If {0}, then {1}."};
inline constexpr Phrase<> every_reply_allows_mate{"Every other reply allows mate too."};

// A wrong move
inline constexpr Phrase<MoveText> move_is_not_asked_for{"{0} can be played, but this exercise asks for another move."};
inline constexpr Phrase<MoveText, Color, MoveText> move_is_weaker{"{0} is not the best: {1} replies {2}."};
inline constexpr Phrase<MoveText, Color, MoveText> chance_is_gone{
    "After {0}, {1} replies {2}, and the chance is gone."};
inline constexpr Phrase<MoveText, Man, MoveText> prey_gets_away{"{0} lets {1} get away, with {2}."};
inline constexpr Phrase<MoveText, Number> move_mates_later{"{0} leads to mate too, but not in {1}."};
inline constexpr Phrase<MoveText, Color, MoveText> mate_in_one_is_gone{
    "After {0}, {1} replies {2}, and you cannot mate next move."};
inline constexpr Phrase<MoveText, Color, MoveText, Number> mate_is_gone{
    "After {0}, {1} replies {2}, and there is no mate in {3}."};
inline constexpr Phrase<> move_is_taken_back{"The move is taken back. Try again, or write hint."};
inline constexpr Phrase<> one_move_at_a_time{"write one move, and Korol will answer it"};

// A coach's own
inline constexpr Phrase<> puzzles_need_file{"puzzles come from a file in which each position has a solution"};
inline constexpr Phrase<> puzzle_needs_solution{
    "Korol finds no clear puzzle of that topic here; give the moves in the field solution"};
inline constexpr Phrase<Color, Message> bad_solution{"in the solution, which starts with a move of {0}, {1}"};
inline constexpr Phrase<> solution_without_moves{"the solution has no move"};
inline constexpr Phrase<Number> solution_too_long{"a solution has at most {0} plies"};
inline constexpr Phrase<MoveText, MoveText> solution_blunders{
    "Korol's search refutes the solution: it finds {0} a blunder, and {1} far better"};
inline constexpr Phrase<MoveText, MoveText> mate_is_not_forced{
    "Korol refutes the solution: after {1} in place of {0}, there is no mate so soon"};
inline constexpr Phrase<Text, Text> filed_as_puzzle{"there is no topic {0}, so the exercise goes under {1}"};

}  // namespace korol::say
