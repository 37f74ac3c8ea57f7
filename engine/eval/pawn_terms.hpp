#pragma once

#include "engine/chess/board.hpp"
#include "engine/eval/terms.hpp"

// The terms report to a ledger, by `ledger.add(side, term, item, times)`. The search's ledger sums weights, and the
// tuner's counts how often each is used.

namespace korol::eval {

constexpr int from_edge(int file) { return std::min(file, 7 - file); }

/// Returns the passed pawns.
template <Color Us, class Ledger>
SquareSet evaluate_pawns(const Board& board, Ledger& ledger) {
    constexpr Color them = opposite(Us);
    const SquareSet ours = board.men(Us, Role::pawn);
    const SquareSet theirs = board.men(them, Role::pawn);
    SquareSet passers;

    for (const Square square : ours) {
        const int rank = relative_rank(Us, square);
        const SquareSet pawn{square};
        const SquareSet path = pawn.ahead(Us);
        const SquareSet neighbours = SquareSet::file(file_of(square)).beside() & ours;
        const SquareSet helpers = neighbours - path.beside();
        const SquareSet sentries = path.beside() & theirs;
        const bool half_open = !path.meets(theirs);

        if (path.meets(ours)) ledger.add(Us, Term::doubled, neighbours.empty());
        if (pawn.beside().meets(ours)) ledger.add(Us, Term::phalanx, rank);
        ledger.add(Us, Term::supported, rank, (pawn_attacks(them, pawn) & ours).size());
        if (neighbours.empty()) {
            ledger.add(Us, Term::isolated, half_open);
        } else if (helpers.empty() && pawn_attacks(them, theirs).meets(pawn.forward(Us))) {
            ledger.add(Us, Term::backward, half_open);
        }

        if (!half_open || path.meets(ours)) continue;
        if (sentries.empty()) {
            passers |= square;
            const Square stop = rank == 7 ? square : square + forward_step(Us);
            ledger.add(Us, Term::passed, rank);
            ledger.add(Us, Term::passer_edge, 0, from_edge(file_of(square)));
            ledger.add(Us, Term::passer_own_king, rank, std::min(distance(board.king(Us), stop), 5) - 3);
            ledger.add(Us, Term::passer_enemy_king, rank, std::min(distance(board.king(them), stop), 5) - 3);
        } else if (helpers.size() >= sentries.size()) {
            ledger.add(Us, Term::candidate, rank);
        }
    }
    return passers;
}

template <Color Us, class Ledger>
void evaluate_shelter(const Board& board, Ledger& ledger) {
    const Square king = board.king(Us);
    const SquareSet king_rank = SquareSet::rank(rank_of(king));
    const SquareSet in_front = king_rank | king_rank.ahead(Us);
    const auto nearest_rank = [&](Color side, int file) {
        const SquareSet pawns = board.men(side, Role::pawn) & in_front & SquareSet::file(file);
        return pawns.empty() ? 0 : relative_rank(Us, Us == Color::white ? pawns.first() : pawns.last());
    };

    const int middle_file = std::clamp(file_of(king), 1, 6);
    for (int file = middle_file - 1; file <= middle_file + 1; ++file) {
        const int ours = nearest_rank(Us, file);
        const int theirs = nearest_rank(opposite(Us), file);
        const bool blocked = ours != 0 && theirs == ours + 1;
        ledger.add(Us, Term::shelter, 8 * from_edge(file) + ours);
        ledger.add(Us, Term::storm, 8 * int{blocked} + theirs);
    }

    int nearest = board.men(Role::pawn).any() ? 6 : 0;
    for (const Square pawn : board.men(Role::pawn)) nearest = std::min(nearest, distance(king, pawn));
    ledger.add(Us, Term::king_to_pawns, 0, nearest);
}

/// Everything that pawns and kings alone decide. Returns the passed pawns of both sides.
template <class Ledger>
SquareSet evaluate_structure(const Board& board, Ledger& ledger) {
    for (const Square square : board.men(Role::pawn) | board.men(Role::king)) {
        const Piece piece = board.piece_on(square);
        const int place = 4 * relative_rank(piece.color, square) + from_edge(file_of(square));
        ledger.add(piece.color, Term::placement, 32 * index(piece.role) + place);
        if (piece.role == Role::pawn) ledger.add(piece.color, Term::material, index(Role::pawn));
    }
    evaluate_shelter<Color::white>(board, ledger);
    evaluate_shelter<Color::black>(board, ledger);
    return evaluate_pawns<Color::white>(board, ledger) | evaluate_pawns<Color::black>(board, ledger);
}

}  // namespace korol::eval
