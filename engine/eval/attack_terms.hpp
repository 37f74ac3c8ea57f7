#pragma once

#include "engine/chess/position.hpp"
#include "engine/eval/piece_terms.hpp"

namespace korol::eval {

/// The attack of `Us` on the other king.
template <Color Us, class Ledger>
void evaluate_king_attack(const Board& board, const AttackMap& ours, const AttackMap& theirs, Ledger& ledger) {
    constexpr Color them = opposite(Us);
    const Square king = board.king(them);
    const int has_queen = board.men(Us, Role::queen).any();
    const SquareSet weak =
        (ours.once - theirs.twice) & (~theirs.once | theirs.by_role[Role::king] | theirs.by_role[Role::queen]);
    const SquareSet safe = (~theirs.once | (weak & ours.twice)) - board.men(Us);
    const ByRole<SquareSet> checking = check_squares(board, them);

    const int weak_squares = (weak & king_zone(king)).size();
    const int crowd = std::clamp(ours.zone_attackers - 1, 0, 2);
    int pressure = 2 * ours.zone_attackers + 2 * weak_squares;
    for (const Role role : {Role::knight, Role::bishop, Role::rook, Role::queen}) {
        const SquareSet checks = (checking[role] & ours.by_role[role]) - board.men(Us);
        const int safe_checks = std::min((checks & safe).size(), 2);
        ledger.add(Us, Term::zone_attacks, 4 * crowd + index(role) - 1, ours.zone_attacks[role]);
        ledger.add(Us, Term::safe_check, 4 * has_queen + index(role) - 1, safe_checks);
        ledger.add(Us, Term::unsafe_check, index(role) - 1, (checks - safe).any());
        pressure += ours.zone_attacks[role] + 4 * safe_checks;
    }
    ledger.add(Us, Term::weak_ring, has_queen, weak_squares);
    ledger.add(Us, Term::king_exposure, has_queen, (checking[Role::queen] - board.men(them) - back_ranks).size());
    ledger.add(Us, Term::pressure, std::min(pressure / 3, 15), has_queen);
}

template <Color Us, class Ledger>
void evaluate_threats(const Position& position, const AttackMap& ours, const AttackMap& theirs, Ledger& ledger) {
    constexpr Color them = opposite(Us);
    const Board& board = position.board();
    const SquareSet victims = board.men(them) - board.king(them);
    const SquareSet firmly_held = theirs.by_role[Role::pawn] | (theirs.twice - ours.twice);
    const SquareSet loose = victims - firmly_held;
    const SquareSet pieces = victims - board.men(Role::pawn);

    const auto add_threats = [&](Term term, SquareSet threatened) {
        for (const Square square : threatened) {
            ledger.add(Us, term, 5 * int{position.turn() == Us} + index(board.role_on(square)));
        }
    };
    add_threats(Term::threat_by_pawn, pieces & ours.by_role[Role::pawn]);
    add_threats(Term::threat_by_minor, (pieces | loose) & (ours.by_role[Role::knight] | ours.by_role[Role::bishop]));
    add_threats(Term::threat_by_rook, (loose | board.men(them, Role::queen)) & ours.by_role[Role::rook]);
    add_threats(Term::hanging, (victims & ours.once) - theirs.once);
    ledger.add(Us, Term::threat_by_king, 0, loose.meets(ours.by_role[Role::king]));
    ledger.add(Us, Term::restricted, 0, ((theirs.once & ours.once) - firmly_held).size());

    SquareSet pushes = board.men(Us, Role::pawn).forward(Us) - board.occupied();
    pushes |= (pushes & SquareSet::rank(Us, 2)).forward(Us) - board.occupied();
    pushes &= (ours.once | ~theirs.once) - theirs.by_role[Role::pawn];
    ledger.add(Us, Term::push_threat, 0, (pawn_attacks(Us, pushes) & pieces).size());

    if (const SquareSet queens = board.men(them, Role::queen); queens.any()) {
        const Square queen = queens.first();
        const SquareSet by_slider = (bishop_attacks(queen, board.occupied()) & ours.by_role[Role::bishop]) |
                                    (rook_attacks(queen, board.occupied()) & ours.by_role[Role::rook]);
        const SquareSet hits = (knight_attacks(queen) & ours.by_role[Role::knight]) | (by_slider & ours.twice);
        ledger.add(Us, Term::queen_harassed, 0, (hits - firmly_held - board.men(Us)).size());
    }

    constexpr SquareSet middle_files =
        SquareSet::file(2) | SquareSet::file(3) | SquareSet::file(4) | SquareSet::file(5);
    const SquareSet behind_pawns = board.men(Us, Role::pawn).ahead(them) - SquareSet::rank(Us, 0);
    ledger.add(Us, Term::space, 0, ((behind_pawns & middle_files) - theirs.once).size());
}

/// What the pieces mean for the passed pawns.
template <Color Us, class Ledger>
void evaluate_passers(const Position& position, SquareSet passers, const AttackMap& ours, const AttackMap& theirs,
                      Ledger& ledger) {
    constexpr Color them = opposite(Us);
    const Board& board = position.board();
    const bool king_must_chase = (board.men(them) - board.men(Role::pawn)).single();
    bool unstoppable = false;

    for (const Square square : passers& board.men(Us)) {
        const int rank = relative_rank(Us, square);
        const SquareSet stop = SquareSet{square}.forward(Us);
        const SquareSet path = SquareSet{square}.ahead(Us);
        if (stop.meets(board.occupied())) {
            ledger.add(Us, Term::passer_blocked, rank);
            continue;
        }
        ledger.add(Us, Term::passer_safe_step, rank, !stop.meets(theirs.once - ours.once));
        ledger.add(Us, Term::passer_safe_path, rank, !path.meets(theirs.once | board.men(them)));

        const int chase = distance(board.king(them), relative(Us, square_at(file_of(square), 7)));
        unstoppable |= king_must_chase && !path.meets(board.occupied()) &&
                       std::min(7 - rank, 5) < chase - int{position.turn() == them};
    }
    ledger.add(Us, Term::passer_unstoppable, 0, unstoppable);
}

}  // namespace korol::eval
