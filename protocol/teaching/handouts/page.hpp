#pragma once

#include "protocol/language/language.hpp"
#include "protocol/teaching/exercise.hpp"

namespace korol {

/// One HTML file in which to solve the exercises by tapping. Its script is in ../web, where lesson.js documents the
/// data. It offers the `pupil`'s name for the result.
std::string interactive_page(std::span<const Exercise> exercises, std::string_view title, const Language& language,
                             std::string_view pupil = {});

}  // namespace korol
