#include "engine/endings/solver/exits.hpp"

#include "engine/chess/castling.hpp"
#include "engine/chess/game.hpp"

namespace korol::endings {
namespace {

using Exit = Exits::Exit;

/// After a man has come to that square: whoever else is there has been taken.
Exit arrival(const Setup& before, const Setup& moved, Square to, SquareSet barred, bool zeroes) {
    for (std::size_t victim = 0; victim < before.men().size(); ++victim) {
        if (before.men()[victim].square == to) return {moved.without(victim), barred};
    }
    return {moved, barred, zeroes};
}

SquareSet squares_of(const Setup& setup, Color side) {
    SquareSet squares;
    for (const Man& man : setup.men()) squares |= man.piece.color == side ? SquareSet{man.square} : SquareSet{};
    return squares;
}

void visit_pawn_moves(const Setup& setup, std::size_t pawn, auto visit) {
    const Color side = setup.men()[pawn].piece.color;
    const Square from = setup.men()[pawn].square;
    const SquareSet step = SquareSet{from}.forward(side) - setup.occupied();
    for (const Square to : step | (pawn_attacks(side, from) & squares_of(setup, opposite(side)))) {
        Setup moved = setup.with(pawn, to);
        for (const Role role : promotion_roles) {
            if (back_ranks.contains(to)) moved.men()[pawn].piece.role = role;
            visit(arrival(setup, moved, to, {}, true));
            if (!back_ranks.contains(to)) break;
        }
    }
    for (const Square to : (step & SquareSet::rank(side, 2)).forward(side) - setup.occupied())
        visit(Exit{.next = setup.with(pawn, to), .barred = step, .runner = pawn});
}

void visit_piece_moves(const Setup& setup, std::size_t piece, SquareSet targets, auto visit) {
    const Man& man = setup.men()[piece];
    targets -= squares_of(setup, man.piece.color) | setup.king;
    for (const Square to : attacks(man.piece, man.square, setup.occupied()) & targets)
        visit(arrival(setup, setup.with(piece, to), to, between(man.square, to), false));
}

void visit_fixed_moves(const Setup& setup, Color side, auto visit) {
    for (std::size_t number = 0; number < setup.men().size(); ++number) {
        const Man& man = setup.men()[number];
        if (man.piece == Piece{side, Role::pawn}) visit_pawn_moves(setup, number, visit);
        if (man.piece.color == side && man.may_castle) visit_piece_moves(setup, number, SquareSet::all(), visit);
    }
}

void visit_en_passant(const Exit& exit, auto visit) {
    if (!exit.runner) return;
    const Man& runner = exit.next.men()[*exit.runner];
    for (std::size_t number = 0; number < exit.next.men().size(); ++number) {
        const Man& rival = exit.next.men()[number];
        if (rival.piece == Piece{opposite(runner.piece.color), Role::pawn} &&
            SquareSet{runner.square}.beside().contains(rival.square))
            visit(Exit{exit.next.with(number, exit.barred.first()).without(*exit.runner)});
    }
}

Exit white_castling(const Setup& setup, std::size_t rook) {
    const Castling castling{setup.king, setup.men()[rook].square};
    SquareSet allowed = castling.clearance().meets(setup.occupied()) ? SquareSet{} : ~castling.clearance();
    Setup passing = setup.without(rook).without_rights(Color::white);
    for (const Square square : castling.king_path() | castling.king) {
        passing.king = square;
        allowed &= passing.legal_squares(Color::black);
    }
    Setup next = setup.with(rook, castling.rook_target()).without_rights(Color::white);
    next.king = castling.king_target();
    return {next, ~allowed, false};
}

/// Where a win comes in time, if the clock has just been set back. `by` looks it up, in the metric that it is given.
SquareSet in_time(const Distances& to_mate, auto by) {
    const SquareSet soon = to_mate.up_to(fifty_move_plies);
    return soon == to_mate.finite() ? soon : by(Metric::zeroing).up_to(fifty_move_plies);
}

}  // namespace

Distances Exits::after_white(const Exit& exit, Metric metric) {
    const auto by = [&](Metric asked) { return losses(exit, asked); };
    if (exit.barred == SquareSet::all()) return Distances{Distances::never};
    if (metric == Metric::mate || !exit.zeroes) return by(metric).never_off(~exit.barred);
    return Distances{0}.never_off(in_time(by(Metric::mate), by) - exit.barred);
}

Distances Exits::before_black(const Exit& exit, Metric metric) {
    const auto by = [&](Metric asked) { return wins(exit, asked); };
    if (metric == Metric::mate || !exit.zeroes) return by(metric).before_move().only_on(~exit.barred);
    const Distances to_mate = by(Metric::mate);
    return Distances{1}.never_off(in_time(to_mate, by)).only_on(~to_mate.equal_to(Distances::none) - exit.barred);
}

Distances Exits::best_of_white(const Setup& setup, Metric metric) {
    Distances best{Distances::never};
    const auto weigh = [&](const Exit& exit) { best = shorter(best, after_white(exit, metric)); };
    visit_fixed_moves(setup, Color::white, weigh);
    if (!setup.home(Color::white)) return best.plus_one();

    for (std::size_t number = 0; number < setup.men().size(); ++number) {
        const Man& man = setup.men()[number];
        if (man.may_castle && man.piece.color == Color::white) weigh(white_castling(setup, number));
    }
    Setup moved = setup.without_rights(Color::white);
    for (const Square to : king_attacks(setup.king) - squares_of(setup, Color::white)) {
        moved.king = to;
        weigh(arrival(setup, moved, to, {}, false));
    }
    return best.plus_one();
}

Distances Exits::best_of_black(const Setup& setup, Metric metric) {
    Distances best{Distances::none};
    visit_fixed_moves(setup, Color::black, [&](const Exit& exit) { best = longer(best, before_black(exit, metric)); });
    if (!setup.home(Color::black)) return best;

    for (std::size_t number = 0; number < setup.men().size(); ++number) {
        const Man& man = setup.men()[number];
        if (man.may_castle && man.piece.color == Color::black)
            best = longer(best, black_castling(setup, number, metric));
    }
    return longer(best, best_of_black_king(setup.without_rights(Color::black), metric));
}

Distances Exits::wins(const Exit& exit, Metric metric) {
    Distances best = reader_.wins(exit.next, metric);
    visit_en_passant(exit, [&](const Exit& capture) { best = shorter(best, after_white(capture, metric).plus_one()); });
    return best;
}

Distances Exits::losses(const Exit& exit, Metric metric) {
    const Setup& setup = exit.next;
    const SquareSet legal = setup.legal_squares(Color::black);
    if (legal.empty() || !setup.white_has_men()) return Distances{Distances::never};

    Distances best = setup.home(Color::black) ? Distances{Distances::none} : best_of_black_king(setup, metric);
    if (!legal.meets(best.finite())) return Distances{Distances::never};
    best = longer(best, longer(best_of_black(setup, metric), best_of_black_pieces(setup, metric)));
    visit_en_passant(exit, [&](const Exit& capture) { best = longer(best, before_black(capture, metric)); });
    // Without a move it is mate, at no distance. But where White could be to move there is no check.
    const SquareSet stuck = best.equal_to(Distances::none) & legal;
    return best.never_off(stuck.any() ? legal - (stuck & setup.legal_squares(Color::white)) : legal);
}

Distances Exits::best_of_black_pieces(const Setup& setup, Metric metric) {
    Distances best{Distances::none};
    for (std::size_t number = 0; number < setup.men().size(); ++number) {
        const Man& man = setup.men()[number];
        if (man.piece.color == Color::white || man.is_fixed()) continue;
        visit_piece_moves(setup, number, setup.occupied(),
                          [&](const Exit& capture) { best = longer(best, before_black(capture, metric)); });

        // The quiet moves stay in one table, so their rows are weighed as it holds them, and turned once.
        const Reader::View& view = reader_.view(setup, metric);
        const Symmetry symmetry = view.symmetry(setup);
        Distances quiet{Distances::none};
        Setup moved = setup;
        for (const Square to : attacks(man.piece, man.square, setup.occupied()) - setup.occupied()) {
            moved.men()[number].square = to;
            const SquareSet path = between(symmetry(man.square), symmetry(to));
            quiet = longer(quiet, reader_.row(view, moved, symmetry).only_on(~path));
        }
        best = longer(best, quiet.image(symmetry.inverse()).before_move());
    }
    return best;
}

Distances Exits::best_of_black_king(const Setup& setup, Metric metric) {
    // These are far apart in memory, so all are fetched before any is looked at.
    std::array<std::uint8_t, most_men - 2> captures{};
    for (std::size_t victim = 0; victim < setup.men().size(); ++victim) {
        const Man& man = setup.men()[victim];
        if (man.piece.color == Color::black || king_attacks(setup.king).contains(man.square)) continue;
        const Setup rest = setup.without(victim);
        captures[victim] = reader_.win(reader_.view(rest, Metric::mate), rest, man.square);
    }
    Distances targets = reader_.wins(setup, metric);
    SquareSet victims;
    for (std::size_t victim = 0; victim < setup.men().size(); ++victim) {
        targets[setup.men()[victim].square] = captures[victim];
        victims |= setup.men()[victim].square;
    }
    targets = targets.before_move();
    // No win with four men takes fifty moves.
    if (metric == Metric::zeroing) targets = shorter(targets, Distances{1}.never_off(victims & targets.finite()));
    return targets.longest_around();
}

Distances Exits::black_castling(const Setup& setup, std::size_t rook, Metric metric) {
    const Castling castling{*setup.home(Color::black), setup.men()[rook].square};
    const SquareSet safe = setup.without(rook).without_rights(Color::black).legal_squares(Color::white);
    if (castling.clearance().meets(setup.occupied()) || ((castling.king_path() | castling.king) - safe).any())
        return Distances{Distances::none};
    const Setup next = setup.with(rook, castling.rook_target()).without_rights(Color::black);
    return Distances{before_black({.next = next, .zeroes = false}, metric)[castling.king_target()]};
}

}  // namespace korol::endings
