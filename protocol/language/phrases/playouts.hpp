#pragma once

#include "protocol/language/message.hpp"

// Endings that are played out.

namespace korol::say {

// The topics
inline constexpr Phrase<> queen_mate_title{"Mate with a queen"};
inline constexpr Phrase<> queen_mate_intro{
    "Your queen shuts the enemy king in a box. Make the box smaller: put the queen a knight's move away from the king, "
    "and follow each of its steps. Stop once the king is on the edge, and always leave it a square, or it is "
    "stalemate. Then walk your own king up, and give mate with the queen: along the edge, or from right in front, "
    "where your king guards it."};
inline constexpr Phrase<> queen_mate_example{
    "Here the queen is a knight's move from the king, which cannot leave the marked box."};
inline constexpr Phrase<> rook_mate_title{"Mate with a rook"};
inline constexpr Phrase<> rook_mate_intro{
    "Your rook shuts the enemy king in a box, and your king guards the rook. Make the box smaller whenever the rook "
    "stays safe. If you cannot, bring your king nearer. If you can do neither, make a waiting move that keeps the box "
    "shut: the enemy king then has to give ground. Once it is on the edge, keep it there, but always leave it a "
    "square. When the kings face each other across one square, a rook's check along the edge is mate. If they do not "
    "yet, wait with the rook until the enemy king has to step opposite yours."};
inline constexpr Phrase<> rook_mate_example{"Here Black's king cannot leave the marked box."};
inline constexpr Phrase<> mate_advice{"Take squares away from the enemy king, and bring your own king nearer."};
inline constexpr Phrase<> promote_title{"Promote the pawn"};
inline constexpr Phrase<> promote_intro{
    "Lead with the king, and let the pawn wait. Head for a key square: two ranks ahead of the pawn, or one once it has "
    "crossed the middle of the board. If the enemy king bars the way, take the opposition: face it across one square, "
    "or move the pawn so that it is the other side's turn. When it gives way, step forward on the other side. Push the "
    "pawn when your king guards its path, and beware of stalemate."};
inline constexpr Phrase<> promote_example{
    "White's king is on a key square, and Black is to move. Kd8 allows Kf7, and Kf8 allows Kd7: from there the king "
    "guards the pawn's last steps."};
inline constexpr Phrase<> promote_advice{"Bring your king in front of the pawn before you push it."};
inline constexpr Phrase<> hold_the_draw_title{"Hold the draw"};
inline constexpr Phrase<> hold_the_draw_intro{
    "Keep your king in front of the pawn, and the enemy king off its key squares: those two ranks ahead of the pawn, "
    "and also one rank ahead once it has crossed the middle of the board. When that king steps forward, take the "
    "opposition: face it across one square. When you must retreat to your last rank, go straight back on the pawn's "
    "file, so that you can face the king on either side. The game then ends in stalemate, or you win the pawn."};
inline constexpr Phrase<> hold_the_draw_example{
    "Here Black has gone straight back. Kd6 is met by Kd8, and Kf6 by Kf8."};
inline constexpr Phrase<> hold_advice{"Stay in the pawn's path, and be ready to face the enemy king."};
inline constexpr Phrase<> queen_v_pawn_title{"Queen against pawn"};
inline constexpr Phrase<> queen_v_pawn_intro{
    "The queen cannot take a pawn that its king guards, so win moves for your own king. Give check or pin the pawn on "
    "every move, and come nearer with each, until the enemy king has to step in front of its pawn. That gives you one "
    "free move: bring your king a step nearer. Repeat until your king helps to take the pawn, and then give mate. "
    "Against a pawn on the a-, c-, f- or h-file this usually only draws, because of stalemate."};
inline constexpr Phrase<> queen_v_pawn_example{"Here Black's king blocks its pawn, so White is free to play Kc6."};
inline constexpr Phrase<> queen_advice{
    "Is the pawn about to promote? Then give check, pin it, or guard the square in front of it. If not, bring your "
    "king nearer."};
inline constexpr Phrase<> lucena_title{"The Lucena position"};
inline constexpr Phrase<> lucena_intro{
    "Your king stands in front of its pawn, and checks drive it back whenever it comes out. So build a bridge. First "
    "cut the enemy king off with your rook, with two files between it and the pawn; a check often does that. With the "
    "pawn on its seventh rank, put the rook on the fourth, counted from your side. Now walk your king out and back "
    "towards that rank, staying within reach of the pawn. The rook blocks the last check, and the pawn promotes."};
inline constexpr Phrase<> lucena_example{"Here the bridge is built: the rook on b4 has blocked the check."};
inline constexpr Phrase<> lucena_advice{
    "Cut the enemy king off with your rook, and get the rook ready to shield your king from the checks."};
inline constexpr Phrase<> philidor_title{"The Philidor position"};
inline constexpr Phrase<> philidor_intro{
    "Keep your king in the pawn's path, and your rook on the third rank from your side, where it keeps the enemy king "
    "out. Wait there, and move the rook only along that rank. As soon as the pawn steps on to it, the enemy king has "
    "no shelter left in front of the pawn. Then take your rook to the far end of the board, and give check after check "
    "from behind. Trade rooks only if the pawn ending is a draw."};
inline constexpr Phrase<> philidor_example{"Here White's rook holds the third rank. After e3, it goes to a8."};
inline constexpr Phrase<> philidor_advice{
    "Keep your king in the pawn's path, and your rook far from the enemy king, where it can give checks."};

// Questions
inline constexpr Phrase<Color, Number> ask_to_mate{
    "Play {0}, and give mate. It can be done in {1} {1|move|moves}, but you may take longer."};
inline constexpr Phrase<Color> ask_to_promote{"Play {0}, and promote the pawn safely."};
inline constexpr Phrase<Color, Number> ask_to_hold{
    "Play {0}, and hold the draw. If the game lasts {1} {1|move|moves}, you have held it."};
inline constexpr Phrase<Number> mate_on{"Your move. The quickest mate from here takes {0} {0|move|moves}."};
inline constexpr Phrase<> promote_on{"Your move."};
inline constexpr Phrase<Number> hold_on{"Your move. Hold on for {0} more."};

// Hints
inline constexpr Phrase<> hint_save_piece{"Your piece is attacked. Guard it, or move it to safety."};
inline constexpr Phrase<> hint_king_nearer{"Bring your king nearer."};
inline constexpr Phrase<> hint_shrink_box{"You can make the box smaller."};
inline constexpr Phrase<> hint_drive_back{"Look for a check."};
inline constexpr Phrase<> hint_wait{"Make a waiting move that keeps the box shut, so that the enemy king has to move."};
inline constexpr Phrase<> hint_promote_now{"The pawn can promote now."};
inline constexpr Phrase<> hint_bridge{"Your rook can shield your king from the check."};
inline constexpr Phrase<> hint_fourth_rank{"Get your rook ready to shield your king: it belongs on your fourth rank."};
inline constexpr Phrase<> hint_third_rank{"Your rook belongs on your third rank, until the pawn steps on to it."};
inline constexpr Phrase<> hint_rook_behind{
    "The pawn has come so far that your rook belongs far behind it, to give checks."};
inline constexpr Phrase<> hint_block_pawn{"Stay in the pawn's path."};
inline constexpr Phrase<> hint_king_move{"It is your king that should move now."};
inline constexpr Phrase<Message> hint_idea{"Look for a move after which {0}."};

// A move
inline constexpr Phrase<MoveText, Number> move_shrinks_box{"{0} shrinks the box to {1} {1|square|squares}."};
inline constexpr Phrase<MoveText> move_nears{"{0} brings your king nearer."};
inline constexpr Phrase<MoveText> move_builds_bridge{"{0} blocks the check: that is the bridge."};
inline constexpr Phrase<MoveText> move_prepares_bridge{
    "{0} puts the rook on your fourth rank, where it can block checks later."};
inline constexpr Phrase<MoveText> move_holds_third_rank{"{0} holds your third rank, and keeps the draw."};
inline constexpr Phrase<MoveText> move_goes_behind{"{0} takes the rook far back, to give checks from behind."};
inline constexpr Phrase<> pawn_is_held_up{"The pawn is blocked by its own king, so you have a free move."};
inline constexpr Phrase<MoveText> move_keeps_win{"{0} keeps the win"};
inline constexpr Phrase<MoveText> move_keeps_draw{"{0} keeps the draw"};
inline constexpr Phrase<MoveText> move_is_too_slow{
    "{0} is too slow: fifty moves without a capture or a pawn move would draw the game before you could win it."};
inline constexpr Phrase<MoveText> move_repeats{"{0} lets a position come for the third time, which is a draw."};

// The end
inline constexpr Phrase<Number, Number> mated_in{"You mated in {0}; the best was {1}."};
inline constexpr Phrase<Number> promoted_in{"You promoted safely in {0} {0|move|moves}."};
inline constexpr Phrase<Number, Number> promoted_later{"You promoted safely in {0} moves; Korol's own line takes {1}."};
inline constexpr Phrase<> held_to_level{"You have held the draw: the extra material is gone."};
inline constexpr Phrase<Number> held_for{"You have held the draw for {0} {0|move|moves}, and that is enough."};
inline constexpr Phrase<Message> held_by_rule{"You have held it. {^0}."};

// Five pieces, and other refusals
inline constexpr Phrase<Message, Message> offer_for_topic{
    "For the topic \"{0}\", Korol must first solve rook and pawn against rook. That takes {1}, and the result is kept "
    "on the disk."};
inline constexpr Phrase<> ask_to_solve{"Write yes to solve it now, or no to leave the topic for later."};
inline constexpr Phrase<> write_yes_or_no{"write yes or no"};
inline constexpr Phrase<> words_for_yes{"yes y"};
inline constexpr Phrase<> words_for_no{"no n"};
inline constexpr Phrase<Text> topic_needs_five{
    "{0} needs five pieces solved: set Ending Men to 5, or run korol-tool solve KRPvKR once"};
inline constexpr Phrase<Text> topic_passed_over{
    "the topic {0} is passed over, since rook and pawn against rook is not solved"};
inline constexpr Phrase<> ending_is_lost_from_cache{
    "a table of this ending is no longer in the cache; write solve, and then try again"};
inline constexpr Phrase<> ending_is_not_solved{
    "an ending to play out has at most four pieces, or five that Korol has solved"};
inline constexpr Phrase<Text> ending_has_no_goal{"the side to move cannot reach the goal of {0} here"};
inline constexpr Phrase<> ending_needs_topic{"an ending to play out must name its topic"};
inline constexpr Phrase<Text> ending_needs_opponent{
    "{0} is played out against Korol, which a sheet or a page cannot do; run korol, and write learn {0}"};

}  // namespace korol::say
