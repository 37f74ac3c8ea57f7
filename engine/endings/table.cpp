#include "engine/endings/table.hpp"

namespace korol::endings {

Table::Table(const Setup& example) : example_(example) {
    for (const Setup::Man& man : example.men) pieces_ += man.piece.role == Role::pawn ? 0 : 1;
    for (const Square square : has_pawns() ? SquareSet::all() : triangle) {
        king_numbers_[square] = static_cast<std::uint8_t>(king_squares_.size());
        king_squares_.push_back(square);
    }
    for (const Color turn : colors) distances_[turn].assign(king_squares_.size() << (6 * pieces_), Distances{});
}

Setup Table::setup_of(std::size_t row) const {
    Setup setup = example_;
    for (std::size_t man = pieces_; man-- > 0; row /= 64) setup.men[man].square = static_cast<Square>(row % 64);
    setup.king = king_squares_[row];
    return setup;
}

}  // namespace korol::endings
