#pragma once

#include <map>

#include "engine/review/mistake.hpp"

namespace korol::review {

/// For each position of a game, on average.
inline constexpr std::uint64_t default_nodes = 100'000;
/// In plies.
inline constexpr std::size_t longest_game = 2000;

struct ReviewRequest {
    /// Whose moves are judged.
    ByColor<bool> sides{true, true};
    std::uint64_t nodes = default_nodes;
    /// Is told now and then what share of the work is done.
    std::function<void(double)> progress = [](double /*share*/) {};
};

struct Review {
    /// At its start.
    Game game;
    ByColor<bool> sides;
    /// For White: of the start, and after each move.
    std::vector<Score> scores;
    /// By the plies before each.
    std::map<std::size_t, Mistake> mistakes;
    /// From 0 to 100. A side that has no judged move has none.
    ByColor<std::optional<double>> accuracy;

    [[nodiscard]] ByGrade<int> count(std::optional<Color> side = std::nullopt) const;
    /// The plies of the mistakes, by their grades and then by the chances that they have cost.
    [[nodiscard]] std::vector<std::size_t> worst_first() const;
};

/// Of all its moves, wherever the game stands. Nothing if the assessor fails.
std::optional<Review> review_game(const Game& game, const ReviewRequest& request, Assessor& assessor);

}  // namespace korol::review
