#pragma once

#include "protocol/language/language.hpp"
#include "protocol/lessons/exercise.hpp"

namespace korol::tool {

/// One HTML file in which to solve the exercises by tapping. Its script is in tools/web, where lesson.js documents the
/// data.
std::string interactive_page(std::span<const Exercise> exercises, std::string_view title, const Language& language);

}  // namespace korol::tool
