#pragma once

#include "protocol/language/message.hpp"

// What is remembered of a learner.

namespace korol::say {

// Repeating
inline constexpr Phrase<> slip_comes_back{"It took more than one try, so repeat will ask it again."};
inline constexpr Phrase<> hint_comes_back{
    "A hint named a move, so this one does not count, and repeat will ask it again."};
inline constexpr Phrase<Number> repeats_are_left{"Still to repeat: {0}. Press Enter for the next."};
inline constexpr Phrase<> repeats_are_done{"That was the last to repeat. Write learn to go on with the course."};
inline constexpr Phrase<> nothing_missed{
    "there is nothing to repeat; what you miss in exercises and games will come back here"};
inline constexpr Phrase<Text> nothing_due{"nothing is due now; the next exercise comes back on {0}"};
inline constexpr Phrase<> repeat_once_more{"that was the last; write repeat to go through those that are still due"};
inline constexpr Phrase<Message> repeat_put_off{"one exercise is put off: {0}"};

// Progress
inline constexpr Phrase<Number, Number> progress_key{
    "You have passed {0} of {1} topics, marked +. 2/5 means that two of five were right at the first try."};
inline constexpr Phrase<Message> learn_goes_on{"Write learn to go on with: {0}."};
inline constexpr Phrase<Number> repeats_are_due{
    "Write repeat for the {0} {0|exercise that is|exercises that are} due."};
inline constexpr Phrase<> game_is_resumed{"Your game goes on. For a new one, write reset and then play."};

// The menu
inline constexpr Phrase<> menu_go_on{"Go on where you left off"};
inline constexpr Phrase<Message> menu_resume_course{"the course: {0}"};
inline constexpr Phrase<Number> menu_repeat{"{0} {0|exercise|exercises} that you missed"};
inline constexpr Phrase<> menu_repeat_game{"the mistakes of your last game, if it had any"};
inline constexpr Phrase<Number> menu_resume_game{"your unfinished game, at move {0}"};

// The profile
inline constexpr Phrase<Message> progress_not_kept{"your progress is not being kept for next time: {0}"};
inline constexpr Phrase<> no_data_folder{"the user has no data folder; name a file with --profile"};
inline constexpr Phrase<Text> profile_too_new{"the profile {0} is from a later version of Korol, and is left as it is"};
inline constexpr Phrase<Text> profile_set_aside{
    "the profile was damaged, so it is set aside as {0}, and a new one is begun"};

}  // namespace korol::say
