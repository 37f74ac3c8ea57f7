#pragma once

#include "protocol/commands/command.hpp"

// A lesson that a link names by its topics, its size and its seed.

namespace korol {

inline constexpr std::size_t longest_linked_lesson = 30;

Result<Topics> listed_topics(const Call& call);
/// With the exercises that `korol-tool lesson` gives. Fails unless they have the fingerprint that the call names.
Result<Quiz> linked_lesson(const Call& call);

}  // namespace korol
