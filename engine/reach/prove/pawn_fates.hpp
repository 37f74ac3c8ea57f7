#pragma once

#include <optional>

#include "engine/base/rng.hpp"
#include "engine/reach/prove/file_counts.hpp"
#include "engine/reach/refute/confinement.hpp"

// The prover's second stage: what became of each of the sixteen pawns.

namespace korol {

struct Fate {
    enum class End : std::uint8_t { present, captured, promoted };

    End end;
    /// Where the pawn stands. For one that is gone, only the file counts.
    Square last;
    /// A file that it visits on the way. Its home file, if it makes no detour.
    int via;

    [[nodiscard]] int captures(int home) const { return gap(home, via) + gap(via, file_of(last)); }
    /// The files on which it makes them.
    [[nodiscard]] FileCounts arrivals(int home) const {
        return FileCounts::entered(home, via) += FileCounts::entered(via, file_of(last));
    }
};

/// By side and home file.
using Fates = ByColor<std::array<Fate, 8>>;

/// Anneals for at most so many steps, until the fates fit the board, preferring few captures and promotions.
/// Requires a board that passes `refute_quickly`.
std::optional<Fates> choose_fates(const Board& board, const ByColor<Census>& census, int steps, Rng& rng);

}  // namespace korol
