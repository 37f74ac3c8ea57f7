#pragma once

#include <string_view>

#include "engine/cpu/tier.hpp"
#include "protocol/language/error.hpp"
#include "protocol/language/language.hpp"

namespace korol {

/// The list of commands; or, given one's name, its arguments and an example.
Result<Messages> help_text(std::string_view topic, bool for_person);
/// The commands that have a word of their own in the language.
Messages own_words_help(const Language& language);

Messages about_text(Tier tier);

}  // namespace korol
