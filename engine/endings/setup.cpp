#include "engine/endings/setup.hpp"

#include <algorithm>

namespace korol::endings {
namespace {

int kind_of(const Setup::Man& man) {
    const auto [color, role] = man.piece;
    return role == Role::pawn ? 9 + 64 * index(color) + index(man.square) : 4 * index(color) + index(role);
}

Setup sorted_image(Setup setup, Symmetry symmetry) {
    setup.king = symmetry(setup.king);
    for (Setup::Man& man : setup.men) man.square = symmetry(man.square);
    if (setup.men.full() && kind_of(setup.men[0]) > kind_of(setup.men[1])) std::swap(setup.men[0], setup.men[1]);
    return setup;
}

}  // namespace

Setup Setup::of(const Board& board, Color attacker) {
    Setup setup{.king = relative(attacker, board.king(attacker))};
    for (const Square square : board.occupied() - board.men(Role::king)) {
        const Color color = board.color_on(square) == attacker ? Color::white : Color::black;
        setup.men.push_back({{color, board.role_on(square)}, relative(attacker, square)});
    }
    return setup;
}

SquareSet Setup::legal_squares(Color turn) const {
    SquareSet taken{king};
    for (const Man& man : men) {
        if (taken.contains(man.square)) return {};
        taken |= man.square;
    }
    SquareSet squares = ~(taken | king_attacks(king));
    for (const auto& [piece, square] : men) {
        if (piece.color != turn) continue;
        const SquareSet attacked = attacks(piece, square, taken);
        if (turn == Color::white) squares -= attacked;
        // White cannot have left its king in check, so Black's king must be in the way.
        if (turn == Color::black && attacked.contains(king)) squares &= between(square, king);
    }
    return squares;
}

Setup Setup::without(const Man& man) const {
    Setup rest = *this;
    rest.men.swap_remove(&man - men.begin());
    return rest;
}

bool Setup::white_has_men() const {
    return std::ranges::any_of(men, [](const Man& man) { return man.piece.color == Color::white; });
}

bool Setup::has_pawns() const {
    return std::ranges::any_of(men, [](const Man& man) { return man.piece.role == Role::pawn; });
}

Material Setup::material() const {
    Material material{};
    for (const Color side : colors) material[side][Role::king] = 1;
    for (const Man& man : men) ++material[man.piece.color][man.piece.role];
    return material;
}

Symmetry Setup::make_canonical() {
    Symmetry symmetry = Symmetry::into_triangle(king);
    if (has_pawns()) {
        const Setup mirrored = sorted_image(*this, {.mirrors_files = true});
        symmetry = {.mirrors_files = mirrored.table_number() < sorted_image(*this, {}).table_number()};
    }
    *this = sorted_image(*this, symmetry);
    return symmetry;
}

int Setup::table_number() const {
    int number = 0;
    for (const Man& man : men) number = number * kinds_of_men + kind_of(man);
    return number;
}

}  // namespace korol::endings
