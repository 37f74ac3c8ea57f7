#pragma once

#include "engine/puzzles/puzzle.hpp"
#include "engine/review/mistake.hpp"

namespace korol::puzzles {

/// A move that a solver might play.
struct Try {
    enum class Verdict : std::uint8_t {
        solution,
        as_good,
        /// Nothing is wrong with it, but the puzzle is not about the strongest move.
        beside_the_point,
        worse,
        mates_later,
        /// It is worse, and after the reply the solution's move wins nothing.
        lets_gain_go,
        /// It is worse, and after the reply there is no mate in time.
        lets_mate_go
    };

    Move move;
    Verdict verdict;
    /// The best, unless the move ends the game.
    Move reply = Move::none();
    /// What a worse move allows.
    std::optional<review::Mistake> mistake{};

    [[nodiscard]] bool is_right() const { return verdict <= Verdict::as_good; }
};

/// By how much a move may fall short of the best, and still be as good. A large lead is measured less exactly.
inline Score tolerance(Score best) { return std::max(70, std::abs(best) / 8); }

/// Every legal move, when so many plies of the solution are played.
std::vector<Try> judge_tries(const Puzzle& puzzle, std::size_t ply, endings::Prober& prober);

}  // namespace korol::puzzles
