#pragma once

// For the search, which builds the playing of a move for each CPU tier. All other code calls `Position::play`.

#include "engine/chess/play.hpp"
#include "engine/chess/position.hpp"

namespace korol {

inline void Position::toggle(PartKeys& keys, Piece piece, Square square) {
    keys[int{piece.role != Role::pawn} << index(piece.color)] ^= piece_key(piece, square);
}

inline void Position::refresh() {
    assert(is_consistent());
    safety_ = king_safety(board(), turn());
    en_passant_capturers_ = diagram_.en_passant ? korol::en_passant_capturers(diagram_) : SquareSet{};

    // Rights lie on the back ranks, and an en passant square does not.
    SquareSet state = diagram_.castling;
    if (en_passant_capturers_.any()) state |= *diagram_.en_passant;
    key_ = pawn_key() ^ pieces_key(Color::white) ^ pieces_key(Color::black) ^ scramble(state.bits()) ^
           black_to_move_key * index(turn());
}

inline void Position::play_inline(Move move) {
    assert(board().men(turn()).contains(move.from()));
    assert(move.is_castling() ? castling_rooks(turn()).contains(move.to()) : !board().men(turn()).contains(move.to()));
    assert(!move.is_en_passant() || en_passant_capturers_.contains(move.from()));
    assert(move.is_promotion() == (board().role_on(move.from()) == Role::pawn && back_ranks.contains(move.to())));
    make_move(diagram_, move, [this](Piece piece, Square square) { toggle(part_keys_, piece, square); });
    refresh();
}

/// The key after a move, unless that changes the rights to castle or to take en passant. It is good for a prefetch.
inline Key likely_key_after(const Position& position, Move move) {
    const Board& board = position.board();
    const Piece mover{position.turn(), board.role_on(move.from())};
    const Key victim = piece_key({opposite(mover.color), board.role_on(move.to())}, move.to());
    return position.key() ^ black_to_move_key ^ piece_key(mover, move.from()) ^ piece_key(mover, move.to()) ^
           victim * Key{board.occupied().contains(move.to())};
}

}  // namespace korol
