#pragma once

#include "protocol/language/language.hpp"
#include "protocol/teaching/exercise.hpp"

namespace korol {

/// A study at lichess takes no more.
inline constexpr std::size_t most_chapters = 64;

/// The exercise as a game, with the question before its first move and the answer after it. A reply ends it.
Record study_chapter(const Exercise& exercise, std::size_t number, std::string_view title, const Language& language);

}  // namespace korol
