#pragma once

#include "engine/chess/geometry.hpp"
#include "engine/endings/tables/layout.hpp"

namespace korol::endings {

/// A block that a move of an outer man leads to.
struct Neighbour {
    std::size_t block;
    /// The squares that the man passes.
    SquareSet path;
};

/// Visits those of one side's outer pieces, captures included. `setup` is any of the block's.
[[gnu::always_inline]] inline void visit_neighbours(const Layout& layout, std::size_t block, const Setup& setup,
                                                    SquareSet outer, Color side, auto&& visit) {
    for (std::size_t piece = 0; piece < layout.outer_pieces(); ++piece) {
        const Man& man = setup.men()[piece];
        if (man.piece.color != side) continue;
        for (const Square to : attacks(man.piece, man.square, outer))
            visit(Neighbour{layout.block_with(block, piece, to), between(man.square, to)});
    }
}

/// In a symmetric table, the moves of White's king after which one symmetry brings it back into the triangle.
struct KingMoves {
    Symmetry symmetry;
    /// Where that puts it.
    SquareSet images;
};

/// From a square of the triangle.
std::span<const KingMoves> king_moves(Square from);

}  // namespace korol::endings
