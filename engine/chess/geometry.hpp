#pragma once

#include <array>

#include "engine/chess/square_set.hpp"

namespace korol {

/// Everything about the board's shape, worked out by the compiler.
struct Geometry {
    BySquare<SquareSet> knight, king, diagonal, antidiagonal;
    /// Indexed by a slider's place on a line and the six inner squares of that line.
    std::array<std::array<SquareSet, 64>, 8> along_every_rank, along_a_file;
    BySquare<BySquare<SquareSet>> between, ray;
};

extern const Geometry geometry;

namespace detail {

// One multiplication gathers the six inner squares of a line into the top six bits ("kindergarten" bitboards).
// The tables take 8 KiB, so they stay in the first-level cache, and they need no special instruction.
constexpr std::uint64_t inner_files(SquareSet line) { return (line.bits() * SquareSet::file(1).bits()) >> 58; }
constexpr std::uint64_t inner_ranks(SquareSet a_file) { return (a_file.bits() * 0x0080402010080400) >> 58; }

inline SquareSet slide_across(Square from, SquareSet line, SquareSet occupied) {
    return geometry.along_every_rank[file_of(from)][inner_files(line & occupied)] & line;
}

}  // namespace detail

inline SquareSet knight_attacks(Square from) { return geometry.knight[from]; }
inline SquareSet king_attacks(Square from) { return geometry.king[from]; }
constexpr SquareSet pawn_attacks(Color side, SquareSet pawns) { return pawns.forward(side).beside(); }
constexpr SquareSet pawn_attacks(Color side, Square from) { return pawn_attacks(side, SquareSet{from}); }

inline SquareSet bishop_attacks(Square from, SquareSet occupied) {
    return detail::slide_across(from, geometry.diagonal[from], occupied) |
           detail::slide_across(from, geometry.antidiagonal[from], occupied);
}

inline SquareSet rook_attacks(Square from, SquareSet occupied) {
    const SquareSet on_a_file = SquareSet{occupied.bits() >> file_of(from)} & SquareSet::file(0);
    const SquareSet file = geometry.along_a_file[rank_of(from)][detail::inner_ranks(on_a_file)];
    const SquareSet rank = geometry.along_every_rank[file_of(from)][(occupied.bits() >> (8 * rank_of(from) + 1)) & 63];
    return SquareSet{file.bits() << file_of(from)} | (rank & SquareSet::rank(rank_of(from)));
}

/// What a bishop or a rook would attack on an empty board.
inline SquareSet diagonal_lines(Square from) { return geometry.diagonal[from] | geometry.antidiagonal[from]; }
constexpr SquareSet straight_lines(Square from) {
    return SquareSet::file(file_of(from)) ^ SquareSet::rank(rank_of(from));
}

inline SquareSet attacks(Piece piece, Square from, SquareSet occupied) {
    switch (piece.role) {
        case Role::pawn: return pawn_attacks(piece.color, from);
        case Role::knight: return knight_attacks(from);
        case Role::bishop: return bishop_attacks(from, occupied);
        case Role::rook: return rook_attacks(from, occupied);
        case Role::queen: return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
        case Role::king: break;
    }
    return king_attacks(from);
}

/// The squares strictly between two that share a line; otherwise none.
inline SquareSet between(Square a, Square b) { return geometry.between[a][b]; }
/// The squares from next to `origin`, through `through`, to the edge; none if they share no line.
inline SquareSet ray(Square origin, Square through) { return geometry.ray[origin][through]; }

}  // namespace korol
