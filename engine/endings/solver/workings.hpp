#pragma once

#include <vector>

#include "engine/base/zeroed_array.hpp"
#include "engine/cpu/tier.hpp"
#include "engine/endings/tables/distances.hpp"
#include "engine/endings/tables/layout.hpp"

namespace korol::endings {

/// For each square of the man in the lanes, some squares of Black's king.
struct alignas(64) Block {
    BySquare<SquareSet> rows;
};

/// A byte for each block: mostly a ply.
using Stamps = std::vector<std::uint8_t>;

/// The plies at which other tables have something to say about a block.
struct Givens {
    /// The cells in which Black's king has taken a man, by the square of the man in the lanes.
    struct Column {
        Distances plies;
        /// Nothing for the man in the lanes itself.
        std::optional<Square> victim;
    };

    /// For each of `lanes`, the next ply of its row.
    Distances next{Distances::never};
    SquareSet lanes;
    /// One for each of `lanes`.
    std::vector<Distances> rows;
    std::vector<Column> columns;
};

/// All that the sweeps work on while a table is solved.
///
/// A cell in which two enemies share a square stands for the position after that capture. Its distance is given, and
/// the sweeps then take the capture back like any other move. The other cells are called real.
struct Workings {
    static constexpr std::size_t bits = 8;

    explicit Workings(const Layout& table_layout);

    /// Whose turn it is in the positions that a sweep looks at.
    struct Turn {
        /// With White to move they give wins. With Black to move, they give the first ply at which it can be lost.
        std::vector<Givens> givens;
        Stamps next_given;
    };

    Layout layout;
    ZeroedArray<Block> memory;
    /// White is to move, and has no win so far. Black is safe if it can move to one of these.
    std::span<Block> unwon;
    /// Black is to move, and is lost as soon as it has no safe move.
    std::span<Block> undecided;
    /// The losses that the last even and the last odd ply have found. A block counts only if its `lost_at` is that ply.
    std::array<std::span<Block>, 2> lost;
    std::array<Stamps, 2> lost_at;
    /// The bits of each win's distance. An `unwon` cell counts along, up to its block's `won_at`.
    std::array<std::span<Block>, bits> planes;
    Stamps won_at;
    ByColor<Turn> turns;
};

/// The sweeps of one tier. Different threads may run the same one, on different blocks.
struct SolverKernel {
    /// These find the losses at that ply, from the wins before it, and the wins, from the losses of the ply before.
    void (*find_losses)(Workings& workings, std::size_t block, std::uint8_t ply);
    void (*find_wins)(Workings& workings, std::size_t block, std::uint8_t ply);
    void (*read_out)(const Workings& workings, std::size_t block, std::span<Distances, 64> rows);
};

extern const SolverKernel baseline_solver, avx2_solver, avx512_solver;

/// Requires `tier <= best_tier()`.
inline const SolverKernel& solver_kernel([[maybe_unused]] Tier tier) {
    if constexpr (has_wide_tiers) {
        if (tier != Tier::baseline) return tier == Tier::avx2 ? avx2_solver : avx512_solver;
    }
    return baseline_solver;
}

}  // namespace korol::endings
