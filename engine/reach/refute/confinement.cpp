#include "engine/reach/refute/confinement.hpp"

#include "engine/reach/retract/retraction.hpp"

namespace korol {
namespace {

SquareSet up_and_down(SquareSet squares) { return squares.forward(Color::white) | squares.forward(Color::black); }

/// Counts the pieces of one kind that are left without a home, and notes the homes that are left without a piece.
int match_homes(const Board& board, Piece piece, SquareSet shade, SquareSet walls, Census& census) {
    const SquareSet men = board.men(piece) & shade;
    SquareSet unmatched = men;
    for (const Square home : homes_of(piece) & shade) {
        const SquareSet region = region_of(piece.role, SquareSet{home}, walls);
        // A wall is its own original. For the rest, regions are equal or apart, so any choice is as good as another.
        const SquareSet candidates = unmatched & (walls.contains(home) ? SquareSet{home} : region);
        if (candidates.any()) {
            unmatched -= candidates.first();
        } else if (!pawn_attacks(piece.color, region).meets(~walls)) {
            census.died_at_home |= home;
        }
    }
    if (unmatched.any()) census.suspects |= men - walls;
    census.promotions += unmatched.size();
    return unmatched.size();
}

/// Squares next to a pawn that has never moved have always been attacked.
SquareSet barriers_for(Piece piece, const Board& board, SquareSet walls) {
    const Color them = opposite(piece.color);
    return piece.role == Role::king ? walls | pawn_attacks(them, walls & board.men(them, Role::pawn)) : walls;
}

bool holds_origin(Piece piece, SquareSet region) {
    return region.meets(homes_of(piece)) || (piece.role != Role::king && region.meets(SquareSet::rank(piece.color, 7)));
}

/// A pawn on its third rank has stood on two squares only, and may have barred the way on both.
bool is_locked_in_by(Square pawn, Piece piece, Square square, const Board& board, SquareSet barriers) {
    const SquareSet now = region_of(piece.role, SquareSet{square}, barriers | pawn);
    if (holds_origin(piece, now)) return false;
    const SquareSet behind = SquareSet{pawn}.backward(board.color_on(pawn));
    for (const Square origin : (behind | behind.beside()) - home_pawns(board)) {
        if (holds_origin(piece, region_of(piece.role, now - origin, barriers | origin))) return false;
    }
    return true;
}

}  // namespace

SquareSet home_pawns(const Board& board) {
    return (board.men(Color::white, Role::pawn) & SquareSet::rank(1)) |
           (board.men(Color::black, Role::pawn) & SquareSet::rank(6));
}

SquareSet third_rank_pawns(const Board& board) {
    return (board.men(Color::white, Role::pawn) & SquareSet::rank(2)) |
           (board.men(Color::black, Role::pawn) & SquareSet::rank(5));
}

SquareSet find_walls(const Diagram& diagram) {
    const Board& board = diagram.board;
    const SquareSet certain = home_pawns(board) | unmoved_by_rights(diagram);
    SquareSet hemmed;
    for (const Square square : (board.occupied() & back_ranks) - certain) {
        if (homes_of(board.piece_on(square)).contains(square)) hemmed |= square;
    }
    // Men may hem each other in: the last of them to arrive would have had no square to come from.
    for (SquareSet before; before != hemmed;) {
        before = hemmed;
        for (const Square square : before) {
            if (single_steps(board.role_on(square), SquareSet{square}).meets(~(certain | hemmed))) hemmed -= square;
        }
    }
    return certain | hemmed;
}

SquareSet single_steps(Role role, SquareSet from) {
    if (role == Role::knight) {
        return up_and_down(from.east().east() | from.west().west()) |
               from.beside().forward(Color::white).forward(Color::white) |
               from.beside().forward(Color::black).forward(Color::black);
    }
    const SquareSet diagonal = up_and_down(from.beside());
    const SquareSet straight = from.beside() | up_and_down(from);
    if (role == Role::bishop) return diagonal;
    return role == Role::rook ? straight : diagonal | straight;
}

SquareSet region_of(Role role, SquareSet start, SquareSet walls) {
    SquareSet region = start;
    for (SquareSet fresh = start; fresh.any(); region |= fresh) fresh = single_steps(role, fresh) - walls - region;
    return region;
}

Census take_census(const Board& board, Color side, SquareSet walls) {
    Census census;
    for (const Role role : {Role::knight, Role::rook, Role::queen})
        match_homes(board, {side, role}, SquareSet::all(), walls, census);
    census.dark_bishops = match_homes(board, {side, Role::bishop}, dark_squares, walls, census);
    census.light_bishops = match_homes(board, {side, Role::bishop}, ~dark_squares, walls, census);
    census.victims = 16 - board.men(side).size() - census.died_at_home.size();
    return census;
}

SquareSet find_stranded(const Board& board, Color side, SquareSet walls) {
    const SquareSet stepped = third_rank_pawns(board);
    SquareSet stranded;
    for (const Square square : board.men(side) - board.men(Role::pawn) - walls) {
        const Piece piece = board.piece_on(square);
        const SquareSet barriers = barriers_for(piece, board, walls);
        if (holds_origin(piece, region_of(piece.role, SquareSet{square}, barriers | stepped))) continue;
        const auto locks_in = [&](Square pawn) { return is_locked_in_by(pawn, piece, square, board, barriers); };
        if (!holds_origin(piece, region_of(piece.role, SquareSet{square}, barriers)) ||
            std::any_of(stepped.begin(), SquareSet::end(), locks_in)) {
            stranded |= square;
        }
    }
    return stranded;
}

}  // namespace korol
