#pragma once

#include "protocol/language/message.hpp"

// Motifs, threats, and what a line wins.

namespace korol::say {

// What a move does. It is the subject of each
inline constexpr Phrase<Men> move_forks{"forks {0}"};
inline constexpr Phrase<Man, Man> move_pins{"pins {0} to {1}"};
inline constexpr Phrase<Man, Man> move_uses_pin{"exploits the pin of {0} to {1}"};
inline constexpr Phrase<Man, Man> move_skewers{"skewers {0} to {1}"};
inline constexpr Phrase<Man, Man> move_uncovers_attack{"uncovers an attack by {0} against {1}"};
inline constexpr Phrase<Man> move_uncovers_check{"uncovers a check from {0}"};
inline constexpr Phrase<Men> move_checks_twice{"gives double check, with {0}"};
inline constexpr Phrase<Role, Man> move_removes_defender{"removes the {0} that protects {1}"};
inline constexpr Phrase<Man> move_traps{"traps {0}"};
inline constexpr Phrase<MoveText> move_threatens_mate{"threatens mate with {0}"};
inline constexpr Phrase<Men> move_threatens_both{"sets up a double threat against {0}"};
inline constexpr Phrase<Role, Square> move_takes_loose_man{"takes the unprotected {0} on {1}"};
inline constexpr Phrase<Role> move_promotes{"makes a new {0}"};
inline constexpr Phrase<Message> move_gives{"gives {0}"};
inline constexpr Phrase<Message> move_wins_booty{"wins {0}"};
inline constexpr Phrase<> move_gets_pawn_through{"gets a pawn through to promote"};

// What is won, as the object of a verb
inline constexpr Phrase<> plain_mate{"mate"};
inline constexpr Phrase<Number> mate_in_moves{"mate in {0}"};
inline constexpr Phrase<> a_back_rank_mate{"a back-rank mate"};
inline constexpr Phrase<> a_smothered_mate{"a smothered mate"};
inline constexpr Phrase<Role> one_man{"a {0}"};
inline constexpr Phrase<Role> the_man{"the {0}"};
inline constexpr Phrase<Tally> several_men{"{0}"};
inline constexpr Phrase<Messages, Messages> men_for_men{"{0} for {1}"};
inline constexpr Phrase<> some_material{"material"};

// A move with its point
inline constexpr Phrase<MoveText, Message> move_does{"{0} {1}"};
inline constexpr Phrase<MoveText, Message> later_move_does{"after {0}, {1}"};
inline constexpr Phrase<MoveText, MoveText, Message> capture_fails{"after {0}, if {1}, then {2}"};
inline constexpr Phrase<MoveText, MoveText, Message, MoveText> capture_allows_mate{
    "after {0}, {1} would allow {2}, with {3}"};
inline constexpr Phrase<MoveText, Message> move_which{"{0}, which {1}"};
inline constexpr Phrase<MoveText, Message, Message> move_which_and{"{0}, which {1}, and {2}"};
inline constexpr Phrase<MoveText, Message, Message> move_which_by{"{0}, which {1}: {2}"};
inline constexpr Phrase<MoveText> bare_line{"{0}"};

// motifs
inline constexpr Phrase<MoveText> best_line_is{"The best line is {0}."};
inline constexpr Phrase<Message> line_achieves{"In all, the line {0}."};
inline constexpr Phrase<Color> line_gains_nothing{"{0} wins no material in this line, and gives no mate."};
inline constexpr Phrase<Color, MoveText> nothing_to_gain_soon{"Korol sees no quick gain for {0}, and would play {1}."};
inline constexpr Phrase<MoveText> board_is_after{"The board shows the position after {0}."};

// threats
inline constexpr Phrase<Color, Message, MoveText> threatens_mate{"{0} threatens {1}: {2}."};
inline constexpr Phrase<Color, Message> threatens_move{"{0} threatens {1}."};
inline constexpr Phrase<Color> threatens_nothing{
    "{0} has no threat to mate in one or two moves, or to win material by force."};

// The names of the motifs
inline constexpr Phrase<> smothered_mate_name{"smothered mate"};
inline constexpr Phrase<> back_rank_mate_name{"back-rank mate"};
inline constexpr Phrase<> mate_name{"mate"};
inline constexpr Phrase<> double_check_name{"double check"};
inline constexpr Phrase<> fork_name{"fork"};
inline constexpr Phrase<> discovered_attack_name{"discovered attack"};
inline constexpr Phrase<> skewer_name{"skewer"};
inline constexpr Phrase<> pin_name{"pin"};
inline constexpr Phrase<> remove_defender_name{"removing the defender"};
inline constexpr Phrase<> trapped_piece_name{"trapped piece"};
inline constexpr Phrase<> hanging_piece_name{"hanging piece"};
inline constexpr Phrase<> promotion_name{"promotion"};

}  // namespace korol::say
