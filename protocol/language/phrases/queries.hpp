#pragma once

#include "protocol/language/message.hpp"

// What a query is refused for.

namespace korol::say {

// Its words
inline constexpr Phrase<Text> not_an_outcome{"{0} is not an outcome; write win, draw or loss"};
inline constexpr Phrase<Text> not_material{"{0} is not material; write White's pieces, v and Black's, as in KRPvKR"};
inline constexpr Phrase<Number, Text> star_without_man{
    "the * at character {0} of {1} follows no piece; write it after one, as in KRP*vKRP*"};
inline constexpr Phrase<Message> bad_pattern{"{0}; write a pattern as in \"P:d4 !P:c,e !p:d\""};
inline constexpr Phrase<> pattern_is_empty{"the pattern is empty"};
inline constexpr Phrase<Number, Text, Message> in_term{"term {0} of the pattern, {1}: {2}"};
inline constexpr Phrase<Number> too_many_terms{"a pattern may have {0} terms at most"};
inline constexpr Phrase<> term_lacks_colon{"it needs pieces, a colon and squares"};
inline constexpr Phrase<Text> not_men{"{0} is no piece; KQRBNP are White's, and kqrbnp Black's"};
inline constexpr Phrase<Text> not_squares{
    "{0} is no square, file, rank or range, such as e4, e, 4, a-d, 5-8 or a-d5-8"};
inline constexpr Phrase<Message> bad_sequence{"{0}; write moves as in \"Bxh7+ Kxh7 Ng5+\", with * for any move"};
inline constexpr Phrase<Message> bad_line{"{0}; write a line from the start, as in \"1. e4 c5\""};
inline constexpr Phrase<> no_move_given{"no move is given"};
inline constexpr Phrase<Number, Text> step_is_no_move{"move {0} of the list, {1}, cannot be read"};
inline constexpr Phrase<Message> bad_wanted_position{
    "in the position to find: {0}; write a FEN, or its board alone, as in 8/8/4k3/8/8/4K3/4P3/8"};
inline constexpr Phrase<> position_and_line{"--position and --line each name a position; give one of them"};
inline constexpr Phrase<Text> not_a_status{"{0} is not a status; write normal, check, doublecheck, mate or stalemate"};
inline constexpr Phrase<Text, Texts, Texts> not_a_feature{"{0} is not a feature; they are {1/, }, {2/, }"};
inline constexpr Phrase<Text, Texts> not_a_motif{"{0} is no motif; there are {1/, }"};

// Conflicts, each under its name in engine/query/conflict.hpp
inline constexpr Phrase<Message> cannot_be_met{"the request cannot be met: {0}"};
inline constexpr Phrase<> men_out_of_range{"men runs from 2 to 32"};
inline constexpr Phrase<> men_against_material{"the material has another number of pieces than men asks for"};
inline constexpr Phrase<> material_without_kings{"the material must have one king a side, as in KRPvKR"};
inline constexpr Phrase<> material_too_large{
    "no game can have that material: it takes more pawns, promotions or captures than there can have been"};
inline constexpr Phrase<> material_too_poor{"that material lacks the pieces for what is asked"};
inline constexpr Phrase<> pattern_without_room{
    "a term of the pattern asks for a piece that its other terms or the material rule out"};
inline constexpr Phrase<> position_against_rest{
    "the position does not have the pattern, pieces or turn that are asked for"};
inline constexpr Phrase<> too_few_men{"that takes more pieces"};
inline constexpr Phrase<> too_many_king_moves{"a king has at most 8 moves, and 7 if it may castle"};
inline constexpr Phrase<> moves_without_moves{"it asks for a legal move where there can be none"};
inline constexpr Phrase<> check_without_check{"it asks for a check and for no check"};
inline constexpr Phrase<> always_playable{"a status is asked only of playable positions"};
inline constexpr Phrase<> with_and_without{"it asks both for a feature and against it"};
inline constexpr Phrase<> two_outcomes{"no outcome fits all its words; an only move keeps a win or a draw"};
inline constexpr Phrase<> mate_out_of_range{
    "a mate takes 1 move at least, and at most 43 with four pieces, or 127 with five and Ending Men at 5"};
inline constexpr Phrase<> mate_too_long{"with over four pieces, or five with Ending Men at 5, mate goes up to 3"};
inline constexpr Phrase<> beyond_tables{
    "with over four pieces, that takes Syzygy tables for so many, or for five Ending Men at 5"};

}  // namespace korol::say
