#pragma once

#include "engine/eval/pawn_terms.hpp"

namespace korol::eval {

inline constexpr int full_phase = 24;
inline constexpr int full_scale = 64;

/// From `full_phase` with all pieces on the board down to 0 with none.
inline int phase_of(const Board& board) {
    const int minors = (board.men(Role::knight) | board.men(Role::bishop)).size();
    return std::min(full_phase, minors + 2 * board.men(Role::rook).size() + 4 * board.men(Role::queen).size());
}

inline int piece_points(const Board& board, Color side) {
    int total = 0;
    for (const Role role : promotion_roles) total += points[role] * board.men(side, role).size();
    return total;
}

/// Rook's pawns, with no piece that can drive the other king from the queening corner.
inline bool is_wrong_corner(const Board& board, Color strong) {
    const SquareSet pawns = board.men(strong, Role::pawn);
    for (const int file : {0, 7}) {
        const Square corner = relative(strong, square_at(file, 7));
        const SquareSet useless = (pawns & SquareSet::file(file)) | (board.men(Role::bishop) - shade_of(corner));
        if ((board.men(strong) - useless).single() && distance(board.king(opposite(strong)), corner) <= 1) return true;
    }
    return false;
}

/// How much of an advantage can be turned into a win, out of `full_scale`.
inline int scale_factor(const Board& board, Color strong) {
    const int pawns = board.men(strong, Role::pawn).size();
    const int ours = piece_points(board, strong);
    const int theirs = piece_points(board, opposite(strong));
    if (pawns == 0) {
        const bool only_knights = (board.men(strong) - board.men(Role::knight)).single();
        if (ours <= 3 || (ours == 6 && only_knights)) return 1;
        return ours - theirs <= 3 ? 10 : full_scale;
    }
    if (ours <= 3 && is_wrong_corner(board, strong)) return 2;

    const SquareSet bishops = board.men(Role::bishop);
    if (bishops.size() == 2 && (bishops & dark_squares).single() && (bishops & board.men(strong)).single()) {
        return std::min(full_scale, (ours == 3 && theirs == 3 ? 16 : 42) + 4 * pawns);
    }
    return ours - theirs > 2 ? full_scale : std::min(full_scale, 40 + 6 * pawns);
}

/// Against a bare king, what counts is to drive it to a corner where it can be mated.
inline Score mop_up(const Board& board, Color strong) {
    const Color weak = opposite(strong);
    if (board.men(weak).several() || piece_points(board, strong) < 5) return 0;

    const Square king = board.king(weak);
    int cornered = 6 - from_edge(file_of(king)) - from_edge(rank_of(king));
    const SquareSet bishops = board.men(Role::bishop);
    if (bishops.single() && board.occupied().size() == 4 && board.men(Role::knight).any()) {
        const int file = bishops.meets(dark_squares) ? file_of(king) : 7 - file_of(king);
        cornered = 4 * gap(7, file + rank_of(king));
    }
    return 200 + 25 * cornered + 20 * (7 - distance(king, board.king(strong)));
}

}  // namespace korol::eval
