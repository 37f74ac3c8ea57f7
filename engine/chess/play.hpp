#pragma once

#include <algorithm>

#include "engine/chess/castling.hpp"
#include "engine/chess/diagram.hpp"

namespace korol {

namespace detail {

/// By whether a pawn has made a double step, and the square that it has reached.
inline constexpr auto passed_squares = [] {
    std::array<BySquare<std::optional<Square>>, 2> passed{};
    for (const Color side : colors) {
        for (const Square to : SquareSet::rank(side, 3)) passed[1][to] = to - forward_step(side);
    }
    return passed;
}();

}  // namespace detail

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

/// The same for a move that is no castling, promotion or capture en passant, and without a branch. In a game that is
/// read or played through, nothing foretells which move takes or is a pawn's.
[[gnu::always_inline]] inline void make_plain_move(Diagram& diagram, Move move, Role role) {
    const Color us = diagram.turn;
    const SquareSet ends = move.from() | move.to();
    const bool is_pawn = role == Role::pawn;
    const bool keeps_clock = !is_pawn & !diagram.board.occupied().contains(move.to());
    pass_turn(diagram);
    diagram.clock &= -int{keeps_clock};
    diagram.castling -= ends | SquareSet{SquareSet::rank(us, 0).bits() & -std::uint64_t{role == Role::king}};
    diagram.en_passant =
        detail::passed_squares[int{is_pawn} * (index(move.from()) ^ index(move.to())) == 16][move.to()];
    diagram.board.move({us, role}, move.from(), move.to());
}

/// For the moves of a game, in which `Move::none()` is a null move.
[[gnu::always_inline]] inline void replay_move(Diagram& diagram, Move move) {
    if (!move) return pass_turn(diagram);
    if (move.kind() == Move::Kind::plain) return make_plain_move(diagram, move, diagram.board.role_on(move.from()));
    make_move(diagram, move, [](Piece /*piece*/, Square /*square*/) {});
}

}  // namespace korol
