#pragma once

#include "engine/chess/game.hpp"
#include "engine/search/limits.hpp"

namespace korol {

/// Weakens play in the ways that a learner's is weak: it looks only a little way ahead, misjudges positions, is too
/// fond of taking, and overlooks moves that are hard to see. It never plays a move at random.
class Skill {
public:
    static constexpr int lowest_elo = 400;
    static constexpr int highest_elo = 2850;
    static constexpr int full_level = 20;

    struct Handicap {
        int elo;
        /// For one move. The first iteration is finished all the same.
        double nodes;
        /// It misjudges a position by up to so much.
        double noise;
        /// It overrates its own capture by so much.
        double greed;
        /// The odds that it overlooks a move which is easy to see.
        double blindness;
    };

    /// Full strength.
    Skill() = default;
    /// The seed decides which mistakes are made.
    static Skill at_elo(int elo, std::uint64_t seed);
    static Skill at_level(int level, std::uint64_t seed);

    [[nodiscard]] bool is_full() const { return !handicap_; }
    /// Full strength has none.
    [[nodiscard]] std::optional<int> elo() const { return is_full() ? std::nullopt : std::optional{handicap_->elo}; }
    /// A mate that players of this rating have learnt is played without a handicap, since it needs no thought.
    [[nodiscard]] Skill in(const Position& position) const;
    [[nodiscard]] Limits restrict(Limits limits) const;
    /// How much better than it is, every position after this move at the root seems to the mover.
    [[nodiscard]] Score appeal(const Position& position, Move move) const;

    // These require a handicap.
    [[nodiscard]] Score misjudgement(const Position& position) const;
    /// A blind spot holds for the whole search, as a person's does. `last` is the move that led to the position.
    [[nodiscard]] bool overlooks(const Position& position, Move last, Move move) const;
    /// Whether it thinks of playing the move at all.
    [[nodiscard]] bool considers(const Game& game, Move move) const;

private:
    [[nodiscard]] bool misses(Move move, double obscurity) const;

    std::optional<Handicap> handicap_;
    std::uint64_t seed_ = 0;
};

}  // namespace korol
