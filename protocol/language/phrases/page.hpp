#pragma once

#include "protocol/language/message.hpp"

// The words of the interactive page, and of a study. In the page, the script fills each gap that is a text.

namespace korol::say {

inline constexpr Phrase<> mixed_lesson_title{"Chess exercises"};
inline constexpr Phrase<> page_needs_script{
    "This lesson needs JavaScript. If you see this in a preview, open the file in a browser."};

inline constexpr Phrase<Text, Text> page_place{"Exercise {0} of {1}"};
inline constexpr Phrase<Man> page_man{"{0:owned}"};
inline constexpr Phrase<Message> page_label{"{^0}"};
inline constexpr Phrase<Square, Square> page_move{"{0}-{1}"};
inline constexpr Phrase<Square, Square, Role> page_promotion{"{0}-{1}, {2}"};
inline constexpr Phrase<Wing> page_castling{"Castle {0}"};
inline constexpr Phrase<Text, Text, Text> page_illegal{"{0}-{1} is illegal: {2}."};

inline constexpr Phrase<> tap_squares{"Tap each square. Tap it again to take it back."};
inline constexpr Phrase<> tap_moves{"For each move, tap a man and then a square. Tap a listed move to take it back."};
inline constexpr Phrase<> tap_one_move{"Tap a man, and then a square."};
inline constexpr Phrase<> tap_words{"Choose all that apply."};
inline constexpr Phrase<> tap_one_word{"Choose one."};

inline constexpr Phrase<> button_none{"None"};
inline constexpr Phrase<> button_hint{"Hint"};
inline constexpr Phrase<> button_check{"Check my answer"};
inline constexpr Phrase<> button_next{"Next"};
inline constexpr Phrase<> button_why{"The whole explanation"};
inline constexpr Phrase<> button_retry{"Try the missed ones again"};
inline constexpr Phrase<> button_restart{"Start again"};

inline constexpr Phrase<Text, Text> page_score{"{0} of {1} right"};
inline constexpr Phrase<> page_all_right{"You have solved them all. Well done!"};
inline constexpr Phrase<> page_some_wrong{"You have seen the reasons now, so the rest will be easier."};

// A study
inline constexpr Phrase<Number, Message> chapter_name{"{0}. {1}"};
inline constexpr Phrase<> move_only_uncovers{"This move only uncovers the answer."};

}  // namespace korol::say
