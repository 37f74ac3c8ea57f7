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

/// What the sliders attack in one direction (a Kogge-Stone fill).
template <int Files, int Ranks>
SquareSet slide(SquareSet sliders, SquareSet blockers) {
    const auto shifted = [](SquareSet set, int times) {
        const int step = times * (8 * Ranks + Files);
        return SquareSet{step > 0 ? set.bits() << step : set.bits() >> -step};
    };
    const SquareSet inside = Files == 0 ? SquareSet::all() : ~SquareSet::file(Files > 0 ? 0 : 7);
    SquareSet open = inside - blockers;
    for (const int times : {1, 2, 4}) {
        sliders |= open & shifted(sliders, times);
        open &= shifted(open, times);
    }
    return shifted(sliders, 1) & inside;
}

/// `Board::attacked_by` without a loop over men. Among unrelated positions, the end of each would be mispredicted.
SquareSet attacked_setwise(const Board& board, Color side, SquareSet blockers) {
    const SquareSet knights = board.men(side, Role::knight);
    const std::uint64_t one_aside = knights.beside().bits();
    const std::uint64_t two_aside = (knights.east().east() | knights.west().west()).bits();
    const SquareSet diagonal = board.men(side) & board.diagonal_sliders();
    const SquareSet straight = board.men(side) & board.straight_sliders();
    return pawn_attacks(side, board.men(side, Role::pawn)) | king_attacks(board.king(side)) |
           SquareSet{one_aside << 16 | one_aside >> 16 | two_aside << 8 | two_aside >> 8} |
           slide<1, 1>(diagonal, blockers) | slide<-1, 1>(diagonal, blockers) | slide<1, -1>(diagonal, blockers) |
           slide<-1, -1>(diagonal, blockers) | slide<1, 0>(straight, blockers) | slide<-1, 0>(straight, blockers) |
           slide<0, 1>(straight, blockers) | slide<0, -1>(straight, blockers);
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

[[gnu::flatten]] KingTargets king_targets(const Diagram& diagram, Color side) {
    const Board& board = diagram.board;
    const Square king = board.king(side);
    const SquareSet attacked = attacked_setwise(board, opposite(side), board.occupied() - king);
    KingTargets targets{king, king_attacks(king) - board.men(side) - attacked};
    for (const Square rook : (diagram.castling & board.men(side)).only_if(!attacked.contains(king))) {
        if (Castling{king, rook}.is_open(board)) targets.castling_rooks |= rook;
    }
    return targets;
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
    const Role role = position.board().role_on(move.from());
    if (move == Move{move.from(), move.to()} && (role != Role::pawn || !back_ranks.contains(move.to())))
        return legal_origins(position, role, move.to()).contains(move.from());
    return legal_moves(position, SquareSet{move.from()}, SquareSet{move.to()}).contains(move);
}

bool has_legal_move(const Position& position) { return !legal_moves(position).empty(); }

}  // namespace korol
