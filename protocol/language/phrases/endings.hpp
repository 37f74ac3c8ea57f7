#pragma once

#include "protocol/language/message.hpp"

// The sentences about outcomes.

namespace korol::say {

// A position. The side is the one to move, and the number counts the winner's moves
inline constexpr Phrase<Color, Number> side_mates{"{0} wins, with mate in {1} against the best defence."};
inline constexpr Phrase<Color, Number> side_is_mated{"{0} loses: it is mate in {1}, even with the best defence."};
inline constexpr Phrase<Color> side_wins{"{0} wins, by the Syzygy tables."};
inline constexpr Phrase<Color> side_loses{"{0} loses, by the Syzygy tables."};
inline constexpr Phrase<> drawn_with_best_play{"It is a draw, if both sides play well."};
inline constexpr Phrase<> drawn_by_material{"It is a draw: neither side has the pieces to mate."};
inline constexpr Phrase<Number, Number> outcome_unknown{
    "The outcome is unknown. Korol solves endings of up to {0} pieces, and no Syzygy table is open for these {1}."};
inline constexpr Phrase<> outcome_not_solved{
    "The outcome is unknown. Korol solves five pieces only on request, or with Ending Men at 5."};
inline constexpr Phrase<Message> outcome_unsolvable{"The outcome is unknown: {0}."};
inline constexpr Phrase<MoveText> only_winning_move{"Only {0} wins"};
inline constexpr Phrase<MoveText> only_drawing_move{"Only {0} draws"};
inline constexpr Phrase<Number, MoveTexts> winning_moves{"{0} {0|move wins|moves win}: {1/ }."};
inline constexpr Phrase<Number, MoveTexts> drawing_moves{"{0} {0|move draws|moves draw}: {1/ }."};
inline constexpr Phrase<MoveText> best_line{"Best line: {0}"};
inline constexpr Phrase<MoveText> drawing_line{"It might go on: {0}"};
inline constexpr Phrase<MoveText> stalemating_line{"It might go on: {0}, and that is stalemate."};
inline constexpr Phrase<Color> in_zugzwang{"{0} is in zugzwang: it would do better if it could pass."};

// The fifty-move rule. The number counts the half-moves that have passed
inline constexpr Phrase<Number> fifty_moves_draw{
    "But {0} {0|half-move has|half-moves have} passed without a capture or a pawn move, so the fifty-move rule can "
    "draw the game first."};
inline constexpr Phrase<Number> fifty_moves_cut_line{
    "But {0} {0|half-move has|half-moves have} passed without a capture or a pawn move, so the fifty-move rule would "
    "cut this line short."};
inline constexpr Phrase<> win_is_cursed{
    "But the defence can last fifty moves without a capture or a pawn move, so the fifty-move rule draws the game."};
inline constexpr Phrase<> line_is_cursed{
    "But this line has fifty moves without a capture or a pawn move, so the fifty-move rule would cut it short."};
inline constexpr Phrase<MoveText> wins_in_time{"{0} still wins in time."};
inline constexpr Phrase<MoveText> holds_out{"{0} holds out long enough."};

// One move
inline constexpr Phrase<MoveText> move_mates{"{0} is mate"};
inline constexpr Phrase<MoveText, Number> move_wins_in{"{0} wins in {1}"};
inline constexpr Phrase<MoveText, Number> move_loses_in{"{0} loses in {1}"};
inline constexpr Phrase<MoveText> move_wins{"{0} wins"};
inline constexpr Phrase<MoveText> move_loses{"{0} loses"};
inline constexpr Phrase<MoveText> move_draws{"{0} draws"};
inline constexpr Phrase<MoveText> move_only_draws{"{0} only draws"};
inline constexpr Phrase<MoveText> move_unknown{"{0} has no known outcome"};
inline constexpr Phrase<> too_few_to_mate{"too few pieces are left to mate"};
inline constexpr Phrase<Message, Message> move_because{"{0}: {1}"};
inline constexpr Phrase<Message, MoveText, Color> move_refuted{"{0}: {2} replies {1}"};
inline constexpr Phrase<Message, MoveText, Role> move_refuted_by_capture{"{0}: {1} takes the {2}"};
inline constexpr Phrase<Message, MoveText, Message> move_refuted_because{"{0}: after {1}, {2}"};

// King and pawn against king. The first side has the pawn, and the second defends
inline constexpr Phrase<> idea_stalemate{"it is stalemate"};
inline constexpr Phrase<Color, Color> idea_pawn_falls{"{1} wins the pawn"};
inline constexpr Phrase<Color, Color> idea_rook_pawn{"a rook's pawn cannot drive {1}'s king from the corner"};
inline constexpr Phrase<Color, Color> idea_shut_in{"{0}'s king is shut in, in front of its own rook's pawn"};
inline constexpr Phrase<Color, Color> idea_outside_square{"{1} is too late, by the rule of the square"};
inline constexpr Phrase<Color, Color> idea_inside_square{"{1} is in time, by the rule of the square"};
inline constexpr Phrase<Color, SquareSet> idea_on_key_square{"{0}'s king is on a key square ({1/, / or })"};
inline constexpr Phrase<Color, SquareSet> idea_reaches_key_square{"{0}'s king will get to the key square {1}"};
inline constexpr Phrase<Color, SquareSet> idea_kept_from_key_squares{"{0} is kept from the key squares {1}"};
inline constexpr Phrase<Color> idea_opposition{"{0} has the opposition"};
inline constexpr Phrase<Color, Color, Square> idea_bishop_file{
    "{1}'s king makes it to {2}, and from there it gets to the corner or shuts {0}'s king in"};
inline constexpr Phrase<Color, Color> idea_overworked{
    "{1}'s king is so near that {0}'s cannot both guard the pawn and clear its path"};
inline constexpr Phrase<Color, Square, Square> idea_later_key_square{
    "{0}'s king will get to {1}, a key square once the pawn is on {2}"};
inline constexpr Phrase<Color, Color> idea_holds_off{
    "{0}'s king is near enough to escort the pawn, and keeps {1}'s out of its way"};
inline constexpr Phrase<Color, SquareSet> idea_stays_on_key_square{"{0}'s king is still on a key square ({1/, / or })"};
inline constexpr Phrase<Color, Color> idea_pawn_escapes{"the pawn gets away from {1}'s king, which was attacking it"};
inline constexpr Phrase<> idea_underpromotes{"a queen would be stalemate"};

// What their terms mean
inline constexpr Phrase<> square_is_defined{
    "The rule of the square: draw a square whose side runs from the pawn to its last rank. A king that can step into "
    "it catches the pawn. A pawn that has not moved counts as one step further on."};
inline constexpr Phrase<> key_square_is_defined{
    "A key square is one from which the king leads its pawn to promotion, whoever is to move, unless the pawn is lost "
    "first."};
inline constexpr Phrase<> opposition_is_defined{
    "The opposition: the kings face each other across one square, or three or five. The side that need not move has "
    "it, and the other king must give way."};
inline constexpr Phrase<> rook_pawn_is_defined{"A rook's pawn is one on the a-file or the h-file."};

// Solving
inline constexpr Phrase<Text, Number> solving_ending{"Solving {0}: mates in {1}"};
inline constexpr Phrase<Message, Number> solving_share{"{0} ({1}% of all)"};
inline constexpr Phrase<Message> offer_to_solve{
    "Type solve to solve this ending. It takes {0}, and the result is kept on the disk."};
inline constexpr Phrase<> offer_cached{"Type solve to see it: this ending has been solved before."};
inline constexpr Phrase<Number> about_seconds{"about {0} {0|second|seconds}"};
inline constexpr Phrase<Number> about_minutes{"about {0} {0|minute|minutes}"};
inline constexpr Phrase<Number, Number> too_many_to_solve{
    "Korol solves endings of up to {0} pieces, and there are {1}"};
inline constexpr Phrase<> pawn_on_back_rank{"with five pieces, no pawn may be on the first or the last rank"};
inline constexpr Phrase<Text, Number> not_an_ending{
    "{0} is no ending to solve: write one king a side, and 3 to {1} pieces in all, as in KRPvKR"};
inline constexpr Phrase<Message> not_cached{"solved endings are not being kept for next time: {0}"};
inline constexpr Phrase<> no_cache_folder{"the user has no cache folder"};
inline constexpr Phrase<Number> cache_too_small{"the cache may hold only {0} MB"};
inline constexpr Phrase<> no_memory_for_ending{"there is not enough memory to solve this ending"};
inline constexpr Phrase<> searched_without_ending{"there is not enough memory to solve an ending, so it was searched"};
inline constexpr Phrase<Color, Color> cannot_wait_in_check{"{0} is in check, so a move of {1} would have no outcome"};

}  // namespace korol::say
