#pragma once

#include <algorithm>

#include "engine/chess/castling.hpp"
#include "engine/chess/diagram.hpp"

namespace korol {

inline void pass_turn(Diagram& diagram) {
    diagram.clock = std::min(diagram.clock + 1, largest_counter);
    diagram.move_number = std::min(diagram.move_number + index(diagram.turn), largest_counter);
    diagram.en_passant.reset();
    diagram.turn = opposite(diagram.turn);
}

/// Makes a move that the man could make if its king did not matter. `on_change(piece, square)` is told of each man that
/// leaves a square or arrives on one.
[[gnu::always_inline]] inline void make_move(Diagram& diagram, Move move, auto on_change) {
    Board& board = diagram.board;
    const auto remove = [&](Square square, Piece piece) {
        board.remove(square);
        on_change(piece, square);
    };
    const auto put = [&](Square square, Piece piece) {
        board.put(square, piece);
        on_change(piece, square);
    };
    const Color us = diagram.turn;
    const Square from = move.from();
    const Square to = move.to();
    const Piece mover{us, board.role_on(from)};

    pass_turn(diagram);
    diagram.castling -= mover.role == Role::king ? SquareSet::rank(us, 0) | to : from | to;
    remove(from, mover);
    if (move.is_castling()) {
        const Castling castling = Castling::of(move);
        remove(castling.rook, {us, Role::rook});
        put(castling.rook_target(), {us, Role::rook});
        return put(castling.king_target(), mover);
    }
    if (board.occupied().contains(to) || move.is_en_passant()) {
        remove(move.victim_square(), {opposite(us), board.role_on(move.victim_square())});
        diagram.clock = 0;
    }
    put(to, move.is_promotion() ? Piece{us, move.promoted()} : mover);
    if (mover.role == Role::pawn) {
        diagram.clock = 0;
        if (gap(index(from), index(to)) == 16) diagram.en_passant = from + forward_step(us);
    }
}

}  // namespace korol
