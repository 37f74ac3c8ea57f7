#pragma once

// Part of kernel.cpp: a block in registers.

#include <cstring>

#include "engine/cpu/lanes.hpp"
#include "engine/endings/solver/workings.hpp"

namespace korol::endings {
namespace {

constexpr std::size_t vectors_a_rank = 8 / lane_count, vectors_a_block = 64 / lane_count;

/// The rows of a block, or of one of its ranks.
template <std::size_t Vectors>
struct Rows {
    Lanes vectors[Vectors];  // NOLINT(modernize-avoid-c-arrays): std::array's functions are built for no tier.

    Lanes& operator[](std::size_t vector) { return vectors[vector]; }
    const Lanes& operator[](std::size_t vector) const { return vectors[vector]; }
};
using Cells = Rows<vectors_a_block>;
using Rank = Rows<vectors_a_rank>;

#define KOROL_ROWS_OPERATOR(name, result)                                                              \
    template <std::size_t Vectors>                                                                     \
    [[gnu::always_inline]] inline Rows<Vectors> name(const Rows<Vectors>& a, const Rows<Vectors>& b) { \
        Rows<Vectors> rows;                                                                            \
        for (std::size_t v = 0; v < Vectors; ++v) rows[v] = (result);                                  \
        return rows;                                                                                   \
    }
KOROL_ROWS_OPERATOR(operator|, a[v] | b[v])
KOROL_ROWS_OPERATOR(operator&, a[v] & b[v])
KOROL_ROWS_OPERATOR(operator^, a[v] ^ b[v])
KOROL_ROWS_OPERATOR(operator-, a[v] & ~b[v])
#undef KOROL_ROWS_OPERATOR

/// With `Cells{}`, GCC would clear them in memory, by a slow instruction.
[[gnu::always_inline]] inline Cells no_cells() {
    Cells cells;
#pragma GCC unroll 32
    for (Lanes& lanes : cells.vectors) lanes = Lanes{};
    return cells;
}

[[gnu::always_inline]] inline bool any(const Cells& cells) {
    Lanes all{};
    for (const Lanes lanes : cells.vectors) all |= lanes;
    return korol::any(all);
}

Lanes load(const Block& block, std::size_t vector) {
    Lanes lanes;
    std::memcpy(&lanes, &block.rows.values[vector * lane_count], sizeof lanes);
    return lanes;
}

[[gnu::always_inline]] inline Cells load(const Block& block) {
    Cells cells;
    for (std::size_t v = 0; v < vectors_a_block; ++v) cells[v] = load(block, v);
    return cells;
}

[[gnu::always_inline]] inline void store(Block& block, const Cells& cells) {
    for (std::size_t v = 0; v < vectors_a_block; ++v)
        std::memcpy(static_cast<void*>(&block.rows.values[v * lane_count]), &cells[v], sizeof(Lanes));
}

void prefetch(const Block& block) {
    for (std::size_t rank = 0; rank < 8; ++rank) __builtin_prefetch(&block.rows.values[8 * rank]);
}

/// Each row holds its own square.
constexpr Block lane_squares = [] {
    Block block{};
    for (const Square square : SquareSet::all()) block.rows[square] = SquareSet{square};
    return block;
}();

/// The cells in which no two men share a square, where the outer men are on these.
[[gnu::always_inline]] inline Cells real_cells(SquareSet outer) {
    Cells real;
    for (std::size_t v = 0; v < vectors_a_block; ++v) {
        const Lanes own = load(lane_squares, v);
        real[v] = if_none(own & outer.bits(), ~(own | outer.bits()));
    }
    return real;
}

}  // namespace
}  // namespace korol::endings
