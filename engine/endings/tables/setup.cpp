#include "engine/endings/tables/setup.hpp"

#include <algorithm>

namespace korol::endings {

Setup Setup::of(const Position& position, Color attacker) {
    const Board& board = position.board();
    Setup setup;
    setup.king = relative(attacker, board.king(attacker));
    for (const Square square : board.occupied() - board.men(Role::king)) {
        const Color owner = board.color_on(square);
        const Color side = owner == attacker ? Color::white : Color::black;
        const bool may_castle = position.diagram().castling.contains(square);
        setup.add({{side, board.role_on(square)}, relative(attacker, square), may_castle});
        if (may_castle) setup.homes_[side] = relative(attacker, board.king(owner));
    }
    return setup;
}

SquareSet Setup::legal_squares(Color turn) const {
    SquareSet taken{king};
    for (const Man& man : men()) {
        if (taken.contains(man.square)) return {};
        taken |= man.square;
    }
    if (home(Color::white).value_or(king) != king) return {};
    SquareSet squares = ~(taken | king_attacks(king));
    if (const auto square = home(Color::black)) squares &= *square;
    for (const Man& man : men()) {
        if (man.piece.color != turn) continue;
        const SquareSet attacked = attacks(man.piece, man.square, taken);
        if (turn == Color::white) squares -= attacked;
        // White cannot have left its king in check, so Black's king must be in the way.
        if (turn == Color::black && attacked.contains(king)) squares &= between(man.square, king);
    }
    return squares;
}

bool Setup::white_has_men() const {
    return std::ranges::any_of(men(), [](const Man& man) { return man.piece.color == Color::white; });
}

Material Setup::material() const {
    Material material{};
    for (const Color side : colors) material[side][Role::king] = 1;
    for (const Man& man : men()) ++material[man.piece.color][man.piece.role];
    return material;
}

Setup Setup::without(std::size_t man) const {
    Setup rest = *this;
    for (std::size_t later = 0; later < men_.size(); ++later) {
        if (later >= man) rest.men_[later] = later + 1 < men_.size() ? men_[later + 1] : Man{};
    }
    --rest.count_;
    if (men_[man].may_castle) rest.drop_idle_home(men_[man].piece.color);
    return rest;
}

Setup Setup::with(std::size_t man, Square square) const {
    Setup moved = *this;
    moved.men_[man] = {men_[man].piece, square};
    if (men_[man].may_castle) moved.drop_idle_home(men_[man].piece.color);
    return moved;
}

Setup Setup::without_rights(Color side) const {
    Setup rest = *this;
    if (!home(side)) return rest;
    for (Man& man : rest.men()) man.may_castle &= man.piece.color != side;
    rest.homes_[side] = homeless;
    return rest;
}

void Setup::drop_idle_home(Color side) {
    if (std::ranges::none_of(men(), [&](const Man& man) { return man.may_castle && man.piece.color == side; }))
        homes_[side] = homeless;
}

}  // namespace korol::endings
