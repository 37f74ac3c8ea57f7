#pragma once

#include <algorithm>
#include <vector>

#include "engine/chess/board.hpp"

namespace korol {

/// Where some men must stand, and where some must not.
class Pattern {
public:
    /// The squares that a term names for one kind of man.
    struct Mask {
        Piece piece;
        SquareSet squares;
    };
    /// It holds if any of its masks has a man.
    using Term = std::vector<Mask>;

    void require(Term term) { required_.push_back(std::move(term)); }
    void forbid(const Term& term);
    /// Asks for all that the other does, too.
    void add(const Pattern& other);

    [[nodiscard]] bool empty() const { return required_.empty() && forbidden_.empty(); }
    [[nodiscard]] const std::vector<Term>& required() const { return required_; }
    [[nodiscard]] SquareSet forbidden_to(Piece piece) const;

    [[nodiscard]] static bool holds(const Term& term, const Board& board) {
        SquareSet found;
        for (const auto& [piece, squares] : term) found |= board.men(piece) & squares;
        return found.any();
    }
    [[nodiscard]] bool holds(const Board& board) const {
        for (const Term& term : required_) {
            if (!holds(term, board)) return false;
        }
        return !holds(forbidden_, board);
    }
    /// How many men would have to move for it to hold, at least roughly.
    [[nodiscard]] int shortfall(const Board& board) const;

    /// With the colours swapped and the board turned over.
    [[nodiscard]] Pattern mirrored() const;

private:
    std::vector<Term> required_;
    /// All denied terms as one, with at most one mask for each kind of man.
    Term forbidden_;
};

}  // namespace korol
