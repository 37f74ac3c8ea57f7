#include "engine/query/pattern.hpp"

namespace korol {

void Pattern::forbid(const Term& term) {
    for (const Mask& mask : term) {
        const auto known = std::ranges::find(forbidden_, mask.piece, &Mask::piece);
        (known == forbidden_.end() ? forbidden_.emplace_back(mask) : *known).squares |= mask.squares;
    }
}

void Pattern::add(const Pattern& other) {
    for (const Term& term : other.required_) require(term);
    forbid(other.forbidden_);
}

SquareSet Pattern::forbidden_to(Piece piece) const {
    const auto known = std::ranges::find(forbidden_, piece, &Mask::piece);
    return known == forbidden_.end() ? SquareSet{} : known->squares;
}

int Pattern::shortfall(const Board& board) const {
    int total = 0;
    for (const Term& term : required_) total += int{!holds(term, board)};
    for (const auto& [piece, squares] : forbidden_) total += (board.men(piece) & squares).size();
    return total;
}

Pattern Pattern::mirrored() const {
    const auto mirror = [](Term& term) {
        for (Mask& mask : term) mask = {{opposite(mask.piece.color), mask.piece.role}, mask.squares.flipped()};
    };
    Pattern other = *this;
    std::ranges::for_each(other.required_, mirror);
    mirror(other.forbidden_);
    return other;
}

}  // namespace korol
