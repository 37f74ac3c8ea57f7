#pragma once

// Part of kernel.cpp: turning and mirroring a block.

#include <utility>

#include "engine/endings/solver/cells.hpp"

namespace korol::endings {
namespace {

/// Swaps the bits of `lower` with those that are so many places higher.
template <int Places>
Lanes delta_swap(Lanes bits, std::uint64_t lower) {
    const Lanes differing = (bits ^ bits >> Places) & lower;
    return bits ^ differing ^ differing << Places;
}

/// Each lane takes from `own` if its bit `Bit` is `Kept`. Otherwise it takes from `other`, in the lane across that bit.
template <std::size_t Bit, std::size_t Kept, std::size_t... Lane>
Lanes interleaved(Lanes own, Lanes other, std::index_sequence<Lane...> /*lanes*/) {
    return __builtin_shufflevector(own, other, ((Lane & Bit) == Kept ? Lane : lane_count + (Lane ^ Bit))...);
}

template <std::size_t... Lane>
Lanes reversed(Lanes lanes, std::index_sequence<Lane...> /*lanes*/) {
    return __builtin_shufflevector(lanes, lanes, (lane_count - 1 - Lane)...);
}

/// One step of transposing the lanes: in each square of twice that width, two opposite corners change places.
template <std::size_t Width>
[[gnu::always_inline]] inline void swap_lane_corners(Cells& cells) {
#pragma GCC unroll 32
    for (std::size_t v = 0; v < vectors_a_block; ++v) {
        if ((v / vectors_a_rank & Width) != 0) continue;
        const std::size_t above = v + Width * vectors_a_rank;
        if constexpr (Width < lane_count) {
            const Lanes low = cells[v];
            cells[v] = interleaved<Width, 0>(low, cells[above], std::make_index_sequence<lane_count>{});
            cells[above] = interleaved<Width, Width>(cells[above], low, std::make_index_sequence<lane_count>{});
        } else if ((v % vectors_a_rank * lane_count & Width) != 0) {
            const Lanes low = cells[v];
            cells[v] = cells[above - Width / lane_count];
            cells[above - Width / lane_count] = low;
        }
    }
}

/// Turns both the lanes and the squares of Black's king back from where the symmetry has put them.
[[gnu::always_inline]] inline Cells turned_back(Cells cells, Symmetry symmetry) {
    if (symmetry.transposes) {
        swap_lane_corners<4>(cells);
        swap_lane_corners<2>(cells);
        swap_lane_corners<1>(cells);
        for (Lanes& bits : cells.vectors) {
            bits = delta_swap<7>(bits, 0x00aa00aa00aa00aa);
            bits = delta_swap<28>(delta_swap<14>(bits, 0x0000cccc0000cccc), 0x00000000f0f0f0f0);
        }
    }
    if (symmetry.mirrors_ranks) {
        const Cells before = cells;
        for (std::size_t v = 0; v < vectors_a_block; ++v) {
            const Lanes bits = delta_swap<8>(before[v ^ 7 * vectors_a_rank], 0x00ff00ff00ff00ff);
            cells[v] = delta_swap<32>(delta_swap<16>(bits, 0x0000ffff0000ffff), 0x00000000ffffffff);
        }
    }
    if (symmetry.mirrors_files) {
        const Cells before = cells;
        for (std::size_t v = 0; v < vectors_a_block; ++v) {
            Lanes bits = reversed(before[v ^ (vectors_a_rank - 1)], std::make_index_sequence<lane_count>{});
            bits = delta_swap<1>(bits, 0x5555555555555555);
            cells[v] = delta_swap<4>(delta_swap<2>(bits, 0x3333333333333333), 0x0f0f0f0f0f0f0f0f);
        }
    }
    return cells;
}

}  // namespace
}  // namespace korol::endings
