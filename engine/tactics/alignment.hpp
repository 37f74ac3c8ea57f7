#pragma once

#include "engine/base/small_list.hpp"
#include "engine/chess/board.hpp"

namespace korol::tactics {

/// A slider, and the first two of the defender's men on one of its lines.
struct Alignment {
    Square slider, front, back;
};

inline SmallList<Alignment, 64> alignments(const Board& board, Color attacker) {
    SmallList<Alignment, 64> all;
    const SquareSet theirs = board.men(opposite(attacker));
    for (const Square slider : board.men(attacker) & (board.diagonal_sliders() | board.straight_sliders())) {
        const SquareSet seen = board.attacks_from(slider);
        for (const Square front : seen& theirs) {
            const SquareSet behind =
                (attacks(board.piece_on(slider), slider, board.occupied() - front) - seen) & theirs;
            if (behind.any() && !all.full()) all.push_back({slider, front, behind.first()});
        }
    }
    return all;
}

}  // namespace korol::tactics
