#include "engine/reach/refute/parity.hpp"

#include "engine/reach/refute/confinement.hpp"

namespace korol {
namespace {

/// Whether a piece that is held to these squares can make none but straight single steps. So it cannot castle.
bool changes_colour_with_every_move(Piece piece, SquareSet region) {
    if (piece.role == Role::knight || region.single()) return true;
    const SquareSet room = piece.role == Role::rook ? SquareSet::rank(piece.color, 0) | SquareSet::rank(piece.color, 1)
                                                    : SquareSet::rank(piece.color, 0);
    return piece.role != Role::bishop && (region - room).empty() && !region.meets(region.east() & region.west());
}

/// A queen that shares two squares with her king could not move while she lived.
bool never_moved(Piece piece, SquareSet region) {
    return region.single() ||
           (piece.role == Role::queen && (region - homes_of(piece)) == homes_of({piece.color, Role::king}));
}

}  // namespace

bool has_wrong_parity(const Diagram& diagram, SquareSet walls) {
    const Board& board = diagram.board;
    const SquareSet stepped = third_rank_pawns(board);
    if ((home_pawns(board) | stepped).size() != 16) return false;

    // A rook could get to a stepped pawn's square only from the one that the pawn then stood on.
    walls |= stepped;
    int moves = stepped.size();
    for (const Color side : colors) {
        SquareSet pieces = board.men(side) - board.men(Role::pawn);
        moves += (pieces & dark_squares).size();
        for (const Square home : SquareSet::rank(side, 0)) {
            const Piece piece = Diagram::start().board.piece_on(home);
            const SquareSet region =
                walls.contains(home) ? SquareSet{home} : region_of(piece.role, SquareSet{home}, walls);
            const SquareSet found = pieces & board.men(piece) & region;
            if (found.empty() ? !never_moved(piece, region) : !changes_colour_with_every_move(piece, region))
                return false;
            if (found.empty()) continue;
            pieces -= found.first();
            moves += int{dark_squares.contains(home)};
        }
    }
    return moves % 2 != index(diagram.turn);
}

}  // namespace korol
