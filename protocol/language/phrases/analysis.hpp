#pragma once

#include "protocol/language/message.hpp"

// The explanations of kingmoves, attacks, moves, evasions and summary.

namespace korol::say {

// kingmoves
inline constexpr Phrase<Color, Square> king_as_if_to_move{"{0}'s king on {1}, as if it were {0}'s turn:"};
inline constexpr Phrase<Color, Square> king_not_in_check{"{0}'s king on {1} is not in check."};
inline constexpr Phrase<Color, Square, Men> king_in_check{"{0}'s king on {1} is in check from {2}."};
inline constexpr Phrase<Square> step_allowed{"{0}: yes."};
inline constexpr Phrase<Square, Role> step_takes{"{0}: yes, it takes the {1}, which nothing protects."};
inline constexpr Phrase<Square, Message> step_refused{"{0}: no, {1}."};
inline constexpr Phrase<SquareSet> own_men_round_king{
    "{0/, }: no, its own {0|piece stands|pieces stand} there, which it defends."};
inline constexpr Phrase<Wing> castling_allowed{"Castling {0}: yes."};
inline constexpr Phrase<Wing, List> castling_allowed_although{
    "Castling {0}: yes, although {1} {1|is|are} attacked: only the squares that the king stands on, crosses or reaches "
    "must be safe."};
inline constexpr Phrase<Wing, Message> castling_refused{"Castling {0}: no, {1}."};
inline constexpr Phrase<> no_castling_rights{"Castling: no, the right is lost on both the kingside and the queenside."};
inline constexpr Phrase<Men> men_are_blocked{"{^0} {0|is|are} blocked."};
inline constexpr Phrase<Number, MoveTexts> king_has_moves{"The king has {0} {0|move|moves}: {1}."};
inline constexpr Phrase<> king_is_mated{"The king cannot move and no other piece can help: checkmate."};
inline constexpr Phrase<> king_is_stalemated{"Neither the king nor any other piece can move: stalemate."};
inline constexpr Phrase<> king_needs_help{"The king cannot move, so another piece must answer the check."};
inline constexpr Phrase<> king_cannot_move{"The king cannot move."};
inline constexpr Phrase<Color, SquareSet> side_attacks_squares{"{0} attacks {1/ }."};

// attacks: one man. The first joins the others, whose subject it is
inline constexpr Phrase<Man, Messages> about_man{"{0:owned} {1/; }."};
inline constexpr Phrase<Man, Men> man_attacks{"attacks {1}"};
inline constexpr Phrase<Man, SquareSet> man_covers{"covers {1/ }"};
inline constexpr Phrase<Man, SquareSet> man_reaches_through_king{"reaches through the king to {1/ }"};
inline constexpr Phrase<Man, SquareSet> man_defends{"defends {1/ }"};
inline constexpr Phrase<Man, Men> man_is_pinned{"is pinned by {1}"};
inline constexpr Phrase<Man> man_is_undefended{"is undefended"};
inline constexpr Phrase<Man> man_hangs{"is attacked and undefended"};
inline constexpr Phrase<Man, MoveTexts> man_can_play{"can play {1/ }"};
inline constexpr Phrase<Man> man_is_stuck{"cannot move"};

// attacks: one square, and the whole board
inline constexpr Phrase<Color, Square> does_not_attack{"{0} does not attack {1}."};
inline constexpr Phrase<Color, Square> does_not_defend{"{0} does not defend {1}."};
inline constexpr Phrase<Color, Square, Men> attacks_with{"{0} attacks {1} with {2}"};
inline constexpr Phrase<Color, Square, Men> defends_with{"{0} defends {1} with {2}"};
inline constexpr Phrase<Message, Men> backed_in_battery{"{0}, backed in a battery by {1}"};
inline constexpr Phrase<Message, Men> pinned_but_counts{"{0}; {1} {1|is|are} pinned, which still counts as an attack"};
inline constexpr Phrase<Color, Number> attacks_in_all{"In all, {0} attacks {1} {1|square|squares}."};
inline constexpr Phrase<Color, SquareSet> men_under_attack{"{0} is attacked on {1/ }."};
inline constexpr Phrase<Color, SquareSet, SquareSet> men_hanging{
    "{0} is attacked on {1/ }, and has no defender for {2/ }."};
inline constexpr Phrase<Color, SquareSet> men_pinned{"{0} is pinned on {1/ }."};
inline constexpr Phrase<> attacks_in_detail{
    "Write attacks and a square for one piece, or attacks explain for them all."};
inline constexpr Phrase<Square, Square, Square> can_take_en_passant{
    "The pawn on {0} can take the pawn on {1} en passant, landing on {2}."};

// moves
inline constexpr Phrase<Man, MoveTexts> moves_of_man{"{^0}: {1/ }"};
inline constexpr Phrase<Man> man_cannot_move{"{^0} cannot move."};
inline constexpr Phrase<Man, Men> held_by_pin{"{^0} is pinned to its king by {1}."};
inline constexpr Phrase<Men> must_answer_check{"Any move must answer the check from {0}."};
inline constexpr Phrase<Color> as_if_to_move{"That is as if it were {0}'s turn."};
inline constexpr Phrase<Color> moves_as_if_to_move{"Its moves are shown as if it were {0}'s turn."};
inline constexpr Phrase<Color, Number> side_has_moves{"{0} has {1} legal {1|move|moves}."};

// evasions
inline constexpr Phrase<MoveTexts> king_can_flee{"Flee: {0/, / or }."};
inline constexpr Phrase<> king_cannot_flee{"Flee: no, the king has nowhere to run."};
inline constexpr Phrase<MoveTexts> checker_can_be_captured{"Capture: {0/, / or }."};
inline constexpr Phrase<Man> checker_not_attacked{"Capture: no, nothing attacks {0}."};
inline constexpr Phrase<Man> checker_not_captured{"Capture: no, nothing may take {0}."};
inline constexpr Phrase<> double_check_not_captured{
    "Capture: no, in a double check only the king may move, and it can take neither piece."};
inline constexpr Phrase<MoveTexts> check_can_be_blocked{"Block: {0/, / or }."};
inline constexpr Phrase<> double_check_not_blocked{"Block: no, one move cannot block two checks."};
inline constexpr Phrase<> knight_not_blocked{"Block: no, a knight jumps over other pieces."};
inline constexpr Phrase<Man> no_square_between{"Block: no, {0} stands next to the king."};
inline constexpr Phrase<SquareSet> nothing_steps_between{"Block: no, no piece may go to {0/, / or }."};
inline constexpr Phrase<Man, Men> king_cannot_take{"The king may not take {0}: {1} {1|protects|protect} it."};
inline constexpr Phrase<Man, Square, Men> pinned_man_fails{"{^0} may not go to {1}: it is pinned to its king by {2}."};
inline constexpr Phrase<Man, Square, Message> evasion_fails{"{^0} may not go to {1}: {2}."};

// Questions that cannot be answered
inline constexpr Phrase<> ask_side_man_or_square{"ask about one thing: a side, a piece or a square"};
inline constexpr Phrase<> ask_side_or_man{"ask about one thing: a side or a piece"};

// summary, and the state of a position
inline constexpr Phrase<Text> static_evaluation{"At a glance, without looking at any move, the evaluation is {0}."};
inline constexpr Phrase<> evaluation_scale{
    "Plus favours White. At +1.00, Korol would win half its games against itself."};
inline constexpr Phrase<Text> fen_is{"FEN: {0}"};
inline constexpr Phrase<Color> to_move{"{0} to move."};
inline constexpr Phrase<Color, Men> to_move_in_check{"{0} to move, in check from {1}."};
inline constexpr Phrase<Color, Message> to_move_but_unplayable{"{0} to move, but the position is not playable: {1}."};
inline constexpr Phrase<Color, Men> checkmated{"{0} is checkmated by {1}."};
inline constexpr Phrase<Color> stalemated{"{0} is to move, but cannot: stalemate."};
inline constexpr Phrase<Color> has_no_men{"{0} has no pieces."};
inline constexpr Phrase<Color, std::vector<Tally>, Number, Number> army_of{
    "{0} has {1}, worth {2} {2|point|points}, and attacks {3} {3|square|squares}."};
inline constexpr Phrase<> material_is_level{"Material is level."};
inline constexpr Phrase<Color, Number> points_ahead{"{0} is {1} {1|point|points} ahead."};

}  // namespace korol::say
