#pragma once

#include "engine/chess/position.hpp"
#include "engine/search/limits.hpp"

namespace korol {

/// Weakens play in the ways that a learner's is weak: it looks only a little way ahead, misjudges positions, and
/// overlooks replies that are hard to see. It never plays a move at random.
class Skill {
public:
    static constexpr int full = 20;

    Skill() = default;
    /// The seed decides which mistakes are made.
    Skill(int level, std::uint64_t seed) : level_(level), seed_(seed) {}

    [[nodiscard]] bool is_full() const { return level_ == full; }
    [[nodiscard]] Limits restrict(Limits limits) const;
    [[nodiscard]] Score misjudgement(const Position& position) const;
    /// A blind spot holds for the whole search, as a person's does.
    [[nodiscard]] bool overlooks(const Position& position, Move move) const;

private:
    int level_ = full;
    std::uint64_t seed_ = 0;
};

}  // namespace korol
