#pragma once

#include "engine/review/review.hpp"
#include "protocol/language/language.hpp"

namespace korol {

/// White's chances through a game, as an `<svg>` of any width. Each mistake is a dot, which links to the element whose
/// id is `anchor`, a hyphen and its ply.
std::string review_graph(const review::Review& review, std::string_view anchor, const Language& language);

/// From 0 to 100, for the side whose score it is.
inline double chances_per_cent(Score score) { return 50 + 50 * review::winning_chances(score); }

}  // namespace korol
