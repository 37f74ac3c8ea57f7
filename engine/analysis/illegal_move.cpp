#include "engine/analysis/illegal_move.hpp"

#include "engine/analysis/attacks.hpp"

namespace korol {
namespace {

SquareSet pawn_steps(Color side, Square from) {
    const SquareSet single = SquareSet{from}.forward(side);
    return single | (single & SquareSet::rank(side, 2)).forward(side);
}

}  // namespace

Objection object_to(const Position& position, Square from, Square to) {
    using enum Objection::Kind;
    const Board& board = position.board();
    const Color us = position.turn();
    const auto because = [&](Objection::Kind kind, SquareSet by = {}) { return Objection{kind, from, to, by}; };
    if (!board.men(us).contains(from)) return because(board.at(from) ? other_side : no_man);

    const Piece mover = board.piece_on(from);
    const bool is_push = mover.role == Role::pawn && pawn_steps(us, from).contains(to);
    if (!is_push && !attacks(mover, from, {}).contains(to)) return because(wrong_shape);
    const SquareSet in_the_way = (between(from, to) | (is_push ? SquareSet{to} : SquareSet{})) & board.occupied();
    if (in_the_way.any()) return because(blocked, in_the_way);
    if (board.men(us).contains(to)) return because(own_piece, SquareSet{to});

    const bool takes_air = mover.role == Role::pawn && !is_push && !board.occupied().contains(to);
    if (takes_air && position.diagram().en_passant != to) return because(nothing_to_take);
    if (mover.role == Role::king) return because(unsafe_for_king);

    Board afterwards = board;
    afterwards.relocate(from, to);
    if (takes_air) afterwards.remove(to - forward_step(us));
    const SquareSet checkers = afterwards.checkers(us);
    if (checkers.meets(pinners_of(board, from))) return because(pinned, pinners_of(board, from));
    return because(checkers.meets(position.checkers()) ? leaves_check : exposes_king, checkers);
}

SquareSet usual_targets(Piece piece, Square from) {
    return attacks(piece, from, {}) | (piece.role == Role::pawn ? pawn_steps(piece.color, from) : SquareSet{});
}

SquareSet pseudo_legal_targets(const Position& position, Square from) {
    const Board& board = position.board();
    const Color side = board.color_on(from);
    if (board.role_on(from) != Role::pawn) return board.attacks_from(from) - board.men(side);

    SquareSet prey = board.men(opposite(side));
    if (position.diagram().en_passant && side == position.turn()) prey |= *position.diagram().en_passant;
    const bool is_blocked = SquareSet{from}.forward(side).meets(board.occupied());
    return (board.attacks_from(from) & prey) | (is_blocked ? SquareSet{} : pawn_steps(side, from) - board.occupied());
}

}  // namespace korol
