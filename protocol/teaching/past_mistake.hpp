#pragma once

#include "engine/review/retrial.hpp"
#include "protocol/review/hints.hpp"
#include "protocol/teaching/topics.hpp"

namespace korol {

/// A mistake from a game, to be put right.
class PastMistake {
public:
    explicit PastMistake(review::Mistake mistake) : mistake_(std::move(mistake)) {}

    [[nodiscard]] const review::Mistake& mistake() const { return mistake_; }
    /// Judging them takes a search, so that waits until they are first wanted.
    [[nodiscard]] const std::vector<review::Attempt>& attempts(endings::Tables& tables) const;
    [[nodiscard]] Hints hints(Notation notation) const;

private:
    review::Mistake mistake_;
    mutable std::vector<review::Attempt> attempts_;
};

/// It is no step of the course, since only a review has its exercises.
const Topic& mistakes_topic();

}  // namespace korol
