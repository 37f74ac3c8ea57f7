#pragma once

// Part of kernel.cpp: the moves that stay inside a block.

#include <utility>

#include "engine/endings/solver/cells.hpp"

namespace korol::endings {
namespace {

/// Empty off the board.
[[gnu::always_inline]] inline Rank rank_in(const Cells& cells, int rank) {
    Rank rows{};
    if (rank >= 0 && rank < 8)
        for (std::size_t v = 0; v < vectors_a_rank; ++v) rows[v] = cells[rank * vectors_a_rank + v];
    return rows;
}

[[gnu::always_inline]] inline void add_to(Cells& cells, int rank, const Rank& rows) {
    for (std::size_t v = 0; v < vectors_a_rank; ++v) cells[rank * vectors_a_rank + v] |= rows[v];
}

template <std::size_t First, std::size_t... Lane>
Lanes window(Lanes low, Lanes high, std::index_sequence<Lane...> /*lanes*/) {
    return __builtin_shufflevector(low, high, (First + Lane)...);
}

/// Each lane gets the row of the square so many files to its right.
template <int Files>
[[gnu::always_inline]] inline Rank across(const Rank& rows) {
    // Counted from a rank's length to the left, so that nothing is negative.
    constexpr std::size_t first = 8 + Files;
    Rank moved;
    for (std::size_t v = 0; v < vectors_a_rank; ++v) {
        const std::size_t low = v + first / lane_count - vectors_a_rank;
        moved[v] = window<first % lane_count>(low < vectors_a_rank ? rows[low] : Lanes{},
                                              low + 1 < vectors_a_rank ? rows[low + 1] : Lanes{},
                                              std::make_index_sequence<lane_count>{});
    }
    return moved;
}

/// Adds the cells from which the man in the lanes slides to a target in that direction, passing only `free` ones.
template <int Files, int Ranks>
[[gnu::always_inline]] inline void add_slides(Cells& found, const Cells& targets, const Cells& free) {
    Rank ray{};
#pragma GCC unroll 8
    for (int step = 0; step < 8; ++step) {
        const int rank = Ranks > 0 ? 7 - step : step;
        if constexpr (Ranks != 0) {
            add_to(found, rank, ray);
            ray = across<Files>(rank_in(targets, rank) | (ray & rank_in(free, rank)));
        } else {
            // Along the rank, three doublings cross the board.
            ray = across<Files>(rank_in(targets, rank));
            Rank open = across<Files>(rank_in(free, rank));
            ray = ray | (open & across<Files>(ray));
            open = open & across<Files>(open);
            ray = ray | (open & across<2 * Files>(ray));
            open = open & across<2 * Files>(open);
            add_to(found, rank, ray | (open & across<4 * Files>(ray)));
        }
    }
}

/// The cells from which the man in the lanes can move to a target.
[[gnu::always_inline]] inline Cells lane_moves(Role role, const Cells& targets, const Cells& free) {
    Cells found = no_cells();
    if (slides_straight(role)) {
        add_slides<0, 1>(found, targets, free);
        add_slides<0, -1>(found, targets, free);
        add_slides<1, 0>(found, targets, free);
        add_slides<-1, 0>(found, targets, free);
    }
    if (slides_diagonally(role)) {
        add_slides<1, 1>(found, targets, free);
        add_slides<1, -1>(found, targets, free);
        add_slides<-1, 1>(found, targets, free);
        add_slides<-1, -1>(found, targets, free);
    }
    if (role != Role::knight && role != Role::king) return found;
#pragma GCC unroll 8
    for (int rank = 0; rank < 8; ++rank) {
        const Rank next = rank_in(targets, rank - 1) | rank_in(targets, rank + 1);
        if (role == Role::king) {
            const Rank three = next | rank_in(targets, rank);
            add_to(found, rank, next | across<1>(three) | across<-1>(three));
        } else {
            const Rank far = rank_in(targets, rank - 2) | rank_in(targets, rank + 2);
            add_to(found, rank, across<2>(next) | across<-2>(next) | across<1>(far) | across<-1>(far));
        }
    }
    return found;
}

}  // namespace
}  // namespace korol::endings
