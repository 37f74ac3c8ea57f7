#pragma once

#include <atomic>
#include <vector>

#include "engine/endings/distances.hpp"
#include "engine/endings/setup.hpp"

namespace korol::endings {

/// White's wins with certain men, and with the pawns on certain squares. Each canonical set-up has a row.
///
/// With White to move, a distance counts White's moves to the mate. With Black to move it counts White's last move too,
/// so it is 1 on the mate. No position has a castling right or an en passant square.
class Table {
public:
    /// For the set-ups that are like this canonical one, without any win yet.
    explicit Table(const Setup& example);

    [[nodiscard]] std::size_t rows() const { return distances_[Color::white].size(); }
    [[nodiscard]] Setup setup_of(std::size_t row) const;
    /// Of the set-up's image, which must be canonical.
    [[nodiscard]] std::size_t row_of(const Setup& setup, Symmetry symmetry = {}) const {
        std::size_t row = king_numbers_[symmetry(setup.king)];
        for (std::size_t man = 0; man < pieces_; ++man) row = 64 * row + index(symmetry(setup.men[man].square));
        return row;
    }
    /// The row in which one piece of this row stands elsewhere.
    [[nodiscard]] std::size_t row_with(std::size_t row, std::size_t piece, Square square) const {
        const std::size_t shift = 6 * (pieces_ - 1 - piece);
        return (row & ~(std::size_t{63} << shift)) | static_cast<std::size_t>(square) << shift;
    }

    /// How many of the men are not pawns. They come first.
    [[nodiscard]] std::size_t pieces() const { return pieces_; }
    [[nodiscard]] bool has_pawns() const { return pieces_ < example_.men.size(); }

    [[nodiscard]] Distances& at(std::size_t row, Color turn) { return distances_[turn][row]; }
    [[nodiscard]] const Distances& at(std::size_t row, Color turn) const { return distances_[turn][row]; }

private:
    Setup example_;
    std::size_t pieces_ = 0;
    SmallList<Square, 64> king_squares_;
    BySquare<std::uint8_t> king_numbers_{};
    ByColor<std::vector<Distances>> distances_;
};

/// The finished tables, by their numbers. Threads read it without a lock.
using TableIndex = std::array<std::atomic<const Table*>, Setup::table_numbers>;

}  // namespace korol::endings
