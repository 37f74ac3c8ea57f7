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
inline constexpr Phrase<> tap_one_move{"Tap a piece, and then a square."};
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

// A study
inline constexpr Phrase<Number, Message> chapter_name{"{0}. {1}"};
inline constexpr Phrase<> move_only_uncovers{"This move only uncovers the answer."};

}  // namespace korol::say
