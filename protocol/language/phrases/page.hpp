#pragma once

#include "protocol/language/message.hpp"

// The words of the interactive page, and of a study. In the page, the script fills each gap that is a text.

namespace korol::say {

inline constexpr Phrase<> mixed_lesson_title{"Chess exercises"};
inline constexpr Phrase<> page_without_script{
    "Work each answer out, and then uncover it. In a browser, this lesson lets you answer on the board."};

inline constexpr Phrase<Text, Text> page_place{"Exercise {0} of {1}"};
inline constexpr Phrase<Man> page_man{"{0:owned}"};
inline constexpr Phrase<Message> page_label{"{^0}"};
inline constexpr Phrase<Square, Square> page_move{"{0}-{1}"};
inline constexpr Phrase<Square, Square, Role> page_promotion{"{0}-{1}, {2}"};
inline constexpr Phrase<Wing> page_castling{"Castle {0}"};
inline constexpr Phrase<Text, Text, Text> page_illegal{"{0}-{1} is illegal: {2}."};
inline constexpr Phrase<Text, Message> page_all_illegal{"{0} are illegal: {1}."};
inline constexpr Phrase<Text, Message> page_all_refused{"{0}: no, {1}."};
inline constexpr Phrase<Text, Role> page_all_attacked{"{0}: yes, the {1} attacks these squares."};
inline constexpr Phrase<Text> page_all_safe{"{0}: yes, nothing attacks these squares."};

inline constexpr Phrase<> tap_squares{"Tap each square. Tap it again to take it back."};
inline constexpr Phrase<> tap_moves{"For each move, tap a piece and then a square. Tap a listed move to take it back."};
inline constexpr Phrase<> tap_one_move{"Tap a piece and then a square, and check your answer."};
inline constexpr Phrase<> tap_words{"Choose all that apply."};
inline constexpr Phrase<> tap_one_word{"Choose one."};
inline constexpr Phrase<> tap_man_first{"First tap the piece that is to move, and then its square."};
inline constexpr Phrase<> tap_target{"Tap a square of your answer, or one of the buttons."};
inline constexpr Phrase<> tap_button{"Answer with one of these buttons."};
inline constexpr Phrase<> tap_other_man{"The question is not about that piece."};

inline constexpr Phrase<> button_none{"None"};
inline constexpr Phrase<> button_hint{"Hint"};
inline constexpr Phrase<> button_check{"Check my answer"};
inline constexpr Phrase<> button_next{"Next"};
inline constexpr Phrase<> button_why{"The whole explanation"};
inline constexpr Phrase<> button_retry{"Try the missed ones again"};
inline constexpr Phrase<> button_restart{"Start again"};
inline constexpr Phrase<> button_keep{"No, keep them"};
inline constexpr Phrase<> button_wipe{"Yes, start again"};
inline constexpr Phrase<> button_answer{"Show the answer"};

inline constexpr Phrase<Text, Text> page_score{"{0} of {1} right"};
inline constexpr Phrase<> page_all_right{"You have solved them all. Well done!"};
inline constexpr Phrase<> page_some_wrong{"You have seen the reasons now, so the rest will be easier."};
inline constexpr Phrase<> page_sure{"Wipe your results, and start again?"};

// A move at a time
inline constexpr Phrase<> page_try_again{"Try again."};
inline constexpr Phrase<> page_at_last{"Solved, though not at the first try."};

// The result
inline constexpr Phrase<> page_your_name{"Your name"};
inline constexpr Phrase<> page_for_coach{
    "For your coach: this counts your first answers. Nothing is sent until you send it."};
inline constexpr Phrase<> button_copy{"Copy my result"};
inline constexpr Phrase<> button_share{"Share"};
inline constexpr Phrase<> page_copied{"Copied. Now paste it into a message to your coach."};
inline constexpr Phrase<> page_copy_by_hand{"Select this text, and copy it."};
inline constexpr Phrase<> page_needs_name{"Write your name first."};
// A study
inline constexpr Phrase<Number, Message> chapter_name{"{0}. {1}"};
inline constexpr Phrase<> move_only_uncovers{"This move only uncovers the answer."};

// korol-tool results
inline constexpr Phrase<> result_is_cut_off{"this result is cut off; ask for it again"};
inline constexpr Phrase<> result_is_damaged{"this result is damaged; ask for it again"};
inline constexpr Phrase<Text> result_is_changed{"the result of {0} is no longer as the page made it; ask for it again"};
inline constexpr Phrase<> result_not_utf8{"this result is not UTF-8; name the file's encoding with --encoding"};
inline constexpr Phrase<Text, Text> result_differs{"{0} has sent another result for {1} before, and both are kept"};
inline constexpr Phrase<Text> results_are_csv{
    "the table of results is CSV, so {0} is no name for it; end the name in .csv"};
inline constexpr Phrase<> no_results{"found no result; one starts with [Korol:"};
inline constexpr Phrase<Number, Number> results_read{"read {0} {0|result|results}, of {1} {1|pupil|pupils}"};

}  // namespace korol::say
