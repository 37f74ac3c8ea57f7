#include "engine/endings/exits.hpp"

#include <utility>

namespace korol::endings {

Distances Exits::look_up(Setup setup, Color turn) {
    if (!setup.white_has_men()) return Distances{};
    const Symmetry symmetry = setup.make_canonical();
    if (const Table* table = solved_[setup.table_number()])
        return table->at(table->row_of(setup), turn).image(symmetry.inverse());
    missing_ = setup;
    return Distances{};
}

/// The other side may take en passant, which no table knows. With only two pawns, that never exposes a king, and is
/// never the one way out of a stalemate.
Distances Exits::after_double_step(const Setup& setup, const Setup::Man& pawn) {
    const Color side = pawn.piece.color;
    Distances distances = look_up(setup, opposite(side));
    Setup taken = setup.without(pawn);
    for (Setup::Man& rival : taken.men) {
        if (rival.piece != Piece{opposite(side), Role::pawn} || !SquareSet{pawn.square}.beside().contains(rival.square))
            continue;
        rival.square = pawn.square - forward_step(side);
        if (side == Color::white) distances.raise_to(look_up(taken, side).plus_one(), SquareSet::all());
        if (side == Color::black) distances.lower_to(look_up(taken, side), SquareSet::all());
    }
    return distances;
}

template <class Visit>
void Exits::visit_exits(const Setup& setup, Color side, Visit visit) {
    const auto arrive = [&](Setup next, std::size_t mover, Square to) {
        Setup::Man& man = next.men[mover];
        const SquareSet path = between(std::exchange(man.square, to), to);
        if (man.piece.role == Role::pawn && back_ranks.contains(to)) {
            for (const Role role : promotion_roles) {
                man.piece.role = role;
                visit(next, look_up(next, opposite(side)), path);
            }
        } else {
            const bool is_double_step = man.piece.role == Role::pawn && path.any();
            visit(next, is_double_step ? after_double_step(next, man) : look_up(next, opposite(side)), path);
        }
    };

    const SquareSet occupied = setup.occupied();
    for (std::size_t mover = 0; mover < setup.men.size(); ++mover) {
        const auto [piece, from] = setup.men[mover];
        if (piece.color != side) continue;
        for (const Setup::Man& victim : setup.men) {
            if (victim.piece.color != side && attacks(piece, from, occupied).contains(victim.square))
                arrive(setup.without(victim), 0, victim.square);
        }
        if (piece.role != Role::pawn) continue;
        const SquareSet step = SquareSet{from}.forward(side) - occupied;
        for (const Square to : step | ((step & SquareSet::rank(side, 2)).forward(side) - occupied))
            arrive(setup, mover, to);
    }
}

Distances Exits::best_of_white(const Setup& setup) {
    Distances best;
    visit_exits(setup, Color::white,
                [&](const Setup& /*next*/, const Distances& after, SquareSet path) { best.lower_to(after, ~path); });
    for (const Setup::Man& victim : setup.men) {
        if (victim.piece.color == Color::white || !king_attacks(setup.king).contains(victim.square)) continue;
        Setup next = setup.without(victim);
        next.king = victim.square;
        best.lower_to(look_up(next, Color::black), SquareSet::all());
    }
    return best;
}

Distances Exits::best_of_black(const Setup& setup) {
    Distances best{0};
    visit_exits(setup, Color::black, [&](const Setup& next, const Distances& after, SquareSet path) {
        best.raise_to(after, next.legal_squares(Color::white) - path);
    });
    for (const Setup::Man& victim : setup.men) {
        if (victim.piece.color == Color::black) continue;
        const Setup next = setup.without(victim);
        if (next.legal_squares(Color::white).contains(victim.square))
            best.raise_to(Distances{look_up(next, Color::white).at(victim.square)}, king_attacks(victim.square));
    }
    return best;
}

}  // namespace korol::endings
