#pragma once

#include "engine/review/review.hpp"
#include "protocol/language/language.hpp"

namespace korol {

/// White's chances through a game, as an `<svg>` of any width. Each mistake is a dot, which links to the element whose
/// id is `anchor`, a hyphen and its ply.
std::string review_graph(const review::Review& review, std::string_view anchor, const Language& language);

}  // namespace korol
