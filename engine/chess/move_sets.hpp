#pragma once

#include "engine/chess/castling.hpp"
#include "engine/chess/position.hpp"

// The legal move generator. It hands out whole sets of targets, so that a caller can count moves without listing
// them. A visitor has three members:
//   piece(role, from, targets)   plain moves of one man
//   pawns(step, targets)         pawn moves, each from `target - step`; those to the last rank promote
//   special(move)                castling and en passant

namespace korol {

/// Narrows the generator's work. Castling and en passant are narrowed by `from` alone.
struct MoveFilter {
    SquareSet from = SquareSet::all();
    SquareSet to = SquareSet::all();
    /// Takes the place of `to` for a pawn's straight moves.
    SquareSet push_to = to;
    /// What the enemy would attack if the king were not there, should the caller know it already.
    std::optional<SquareSet> attacked{};
};

namespace detail {

template <class Visitor>
[[gnu::always_inline]] inline void visit_pawn_moves(const Board& board, Color us, SquareSet pawns, SquareSet push_to,
                                                    SquareSet capture_on, Visitor& visitor) {
    const int step = forward_step(us);
    const SquareSet ahead = pawns.forward(us);
    const SquareSet single = ahead - board.occupied();
    const SquareSet twice = (single & SquareSet::rank(us, 2)).forward(us) - board.occupied();
    const SquareSet victims = board.men(opposite(us)) & capture_on;
    visitor.pawns(step - 1, ahead.west() & victims);
    visitor.pawns(step + 1, ahead.east() & victims);
    visitor.pawns(step, single & push_to);
    visitor.pawns(2 * step, twice & push_to);
}

[[gnu::always_inline]] inline SquareSet safe_king_steps(const Board& board, Color us, SquareSet wanted) {
    const Square king = board.king(us);
    SquareSet steps = (king_attacks(king) & wanted) - board.men(us);
    // From three steps on, it is cheaper to map all attacks than to test each square.
    if (steps.several() && (steps - steps.first()).several())
        return steps - board.attacked_by(opposite(us), board.occupied() - king);
    for (const Square to : steps) {
        const bool attacked = board.attackers(opposite(us), to, board.occupied() - king).any();
        steps -= SquareSet{std::uint64_t{attacked} << index(to)};
    }
    return steps;
}

/// Everything but the king's own moves and en passant. Requires at most one check.
template <class Visitor>
[[gnu::always_inline]] inline void visit_army_moves(const Board& board, Color us, const KingSafety& safety,
                                                    const MoveFilter& filter, Visitor& visitor) {
    const Square king = board.king(us);
    const SquareSet occupied = board.occupied();
    const SquareSet answers =
        safety.checkers.any() ? between(king, safety.checkers.first()) | safety.checkers : ~board.men(us);
    const SquareSet targets = answers & filter.to;
    const SquareSet movers = board.men(us) & filter.from;
    const SquareSet free = movers - safety.pinned;

    visit_pawn_moves(board, us, free & board.men(Role::pawn), answers & filter.push_to, targets, visitor);
    for (const Square from : free& board.men(Role::knight)) {
        visitor.piece(Role::knight, from, knight_attacks(from) & targets);
    }
    for (const Square from : free& board.men(Role::bishop)) {
        visitor.piece(Role::bishop, from, bishop_attacks(from, occupied) & targets);
    }
    for (const Square from : free& board.men(Role::rook)) {
        visitor.piece(Role::rook, from, rook_attacks(from, occupied) & targets);
    }
    for (const Square from : free& board.men(Role::queen)) {
        visitor.piece(Role::queen, from, attacks({us, Role::queen}, from, occupied) & targets);
    }
    for (const Square from : movers& safety.pinned) {
        const SquareSet pin = ray(king, from);
        const Role role = board.role_on(from);
        if (role == Role::pawn) {
            visit_pawn_moves(board, us, SquareSet{from}, answers & filter.push_to & pin, targets & pin, visitor);
        } else {
            visitor.piece(role, from, attacks({us, role}, from, occupied) & targets & pin);
        }
    }
}

}  // namespace detail

/// Visits the moves that `us` would have if it were to move, en passant aside.
template <class Visitor>
[[gnu::always_inline]] inline void visit_moves(const Position& position, Color us, const KingSafety& safety,
                                               const MoveFilter& filter, Visitor& visitor) {
    const Board& board = position.board();
    const Square king = board.king(us);
    if (!safety.checkers.several() && filter.from != SquareSet{king})
        detail::visit_army_moves(board, us, safety, filter, visitor);
    if (!filter.from.contains(king)) return;
    visitor.piece(Role::king, king,
                  filter.attacked ? (king_attacks(king) & filter.to) - board.men(us) - *filter.attacked
                                  : detail::safe_king_steps(board, us, filter.to));
    if (safety.checkers.any()) return;
    for (const Square rook : position.castling_rooks(us)) {
        const Castling castling{king, rook};
        if (castling.is_open(board)) visitor.special(castling.move());
    }
}

template <class Visitor>
[[gnu::always_inline]] inline void visit_en_passant(const Position& position, SquareSet pawns, Visitor& visitor) {
    for (const Square from : position.en_passant_capturers() & pawns) {
        visitor.special(Move{from, *position.diagram().en_passant, Move::Kind::en_passant});
    }
}

/// Visits the legal moves of the side to move.
template <class Visitor>
[[gnu::always_inline]] inline void visit_moves(const Position& position, const MoveFilter& filter, Visitor& visitor) {
    visit_moves(position, position.turn(), position.safety(), filter, visitor);
    visit_en_passant(position, filter.from, visitor);
}

}  // namespace korol
