#pragma once

#include <span>
#include <vector>

#include "engine/base/rng.hpp"
#include "engine/chess/material.hpp"

namespace korol {

/// Which men are left in casual games, and where they stand.
class GameStatistics {
public:
    /// They are gathered when first asked for, always from the same games.
    static const GameStatistics& shared();

    /// The materials that were seen with so many men. There may be none.
    [[nodiscard]] std::span<const Material> materials(int men) const { return materials_[men]; }
    /// One of the allowed squares, as often as such a man stood there among about so many men.
    Square draw_square(Piece piece, int men, SquareSet allowed, Rng& rng) const;

private:
    /// A king hides among many men, and roams among few.
    static constexpr int men_per_phase = 11;

    GameStatistics();
    void count(const Board& board);

    std::array<std::vector<Material>, 33> materials_;
    /// As White sees the board.
    std::array<ByRole<BySquare<int>>, 32 / men_per_phase + 1> visits_{};
};

}  // namespace korol
