#pragma once

#include "protocol/language/message.hpp"

// Phrases that belong to no one subject.

namespace korol::say {

// Joining whole clauses
inline constexpr Phrase<Text> verbatim{"{0}"};
inline constexpr Phrase<Message> full_stop{"{0}."};
inline constexpr Phrase<Message> as_sentence{"{^0}."};
inline constexpr Phrase<Message, Message> with_advice{"{0}; {1}"};
inline constexpr Phrase<Messages> all_of{"{0/, and }"};
inline constexpr Phrase<Messages> each_of{"{0}"};
inline constexpr Phrase<Messages> paragraph{"{0/ }"};
inline constexpr Phrase<Messages> series{"{0/; }"};

// Said in many places
inline constexpr Phrase<Text> did_you_mean{"did you mean {0}?"};
inline constexpr Phrase<Text> no_such_command{"there is no command {0}"};
inline constexpr Phrase<Square> no_man_on{"there is no piece on {0}"};
inline constexpr Phrase<Text> given_twice{"{0} is given twice"};
inline constexpr Phrase<Text, Texts, Text> option_takes{"{0} takes {1/, / or }, not {2}"};
inline constexpr Phrase<> out_of_memory{"there is not enough memory"};
inline constexpr Phrase<Message> sorry{"Sorry: {0}"};
inline constexpr Phrase<Message> warning{"warning: {0}"};

}  // namespace korol::say
