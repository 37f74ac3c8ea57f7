#include "engine/chess/movegen.hpp"

#include "engine/chess/move_sets.hpp"

namespace korol {
namespace {

struct MoveLister {
    MoveList& moves;
    /// Castling and en passant are listed only if they end here.
    SquareSet special_targets;

    void piece(Role /*role*/, Square from, SquareSet targets) {
        for (const Square to : targets) moves.push_back({from, to});
    }
    void pawns(int step, SquareSet targets) {
        for (const Square to : targets - back_ranks) moves.push_back({to - step, to});
        for (const Square to : targets& back_ranks) {
            for (const Role role : promotion_roles) moves.push_back({to - step, to, role});
        }
    }
    void special(Move move) {
        if (special_targets.contains(move.to())) moves.push_back(move);
    }
};

MoveList list_moves(const Position& position, const MoveFilter& filter, SquareSet special_targets) {
    MoveList moves;
    MoveLister lister{moves, special_targets};
    visit_moves(position, filter, lister);
    return moves;
}

}  // namespace

MoveList legal_moves(const Position& position) { return list_moves(position, {}, SquareSet::all()); }

MoveList legal_moves(const Position& position, SquareSet from, SquareSet to) {
    return list_moves(position, {.from = from, .to = to}, to);
}

MoveList moves_of(const Position& position, SquareSet from) {
    MoveList moves = from.meets(position.board().men(position.turn())) ? legal_moves(position, from) : MoveList{};
    const Color waiting = opposite(position.turn());
    if (from.meets(position.board().men(waiting))) {
        MoveLister lister{moves, SquareSet::all()};
        const MoveFilter filter{.from = from, .to = ~position.board().men(Role::king)};
        visit_moves(position, waiting, king_safety(position.board(), waiting), filter, lister);
    }
    return moves;
}

[[gnu::flatten]] MoveList king_moves(const Diagram& diagram, Color side) {
    const Board& board = diagram.board;
    const Square king = board.king(side);
    MoveList moves;
    for (const Square to : detail::safe_king_steps(board, side, SquareSet::all())) moves.push_back({king, to});
    for (const Square rook : diagram.castling & board.men(side)) {
        const Castling castling{king, rook};
        if (castling.is_open(board) && board.checkers(side).empty()) moves.push_back(castling.move());
    }
    return moves;
}

MoveList noisy_moves(const Position& position) {
    const SquareSet enemies = position.board().men(opposite(position.turn()));
    return list_moves(position, {.to = enemies, .push_to = back_ranks}, ~back_ranks);
}

MoveList quiet_moves(const Position& position) {
    return list_moves(position, {.to = ~position.board().occupied(), .push_to = ~back_ranks}, back_ranks);
}

[[gnu::flatten]] SquareSet legal_origins(const Position& position, Role role, Square to) {
    const Board& board = position.board();
    const Color us = position.turn();
    const Square king = board.king(us);
    const SquareSet checkers = position.checkers();
    if (role == Role::king)
        return detail::safe_king_steps(board, us, SquareSet{to}).any() ? SquareSet{king} : SquareSet{};
    if (board.men(us).contains(to)) return {};
    if (checkers.any() && (checkers.several() || !(between(king, checkers.first()) | checkers).contains(to))) return {};

    SquareSet origins = attacks({opposite(us), role}, to, board.occupied());
    if (role == Role::pawn && !board.occupied().contains(to)) {
        const SquareSet behind = SquareSet{to}.backward(us);
        origins = behind | ((behind & SquareSet::rank(us, 2)) - board.occupied()).backward(us);
    }
    return (origins & board.men(us, role)) - (position.safety().pinned - ray(king, to));
}

bool is_legal(const Position& position, Move move) {
    return legal_moves(position, SquareSet{move.from()}, SquareSet{move.to()}).contains(move);
}

bool has_legal_move(const Position& position) { return !legal_moves(position).empty(); }

}  // namespace korol
