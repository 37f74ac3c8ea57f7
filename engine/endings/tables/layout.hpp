#pragma once

#include "engine/endings/tables/setup.hpp"

namespace korol::endings {

/// Numbers the set-ups of a table. Each has a row, whose number has a digit in base 64 for each man that is free.
/// The 64 rows that differ in the last digit are a block, and the man of that digit is in the lanes.
///
/// If no man is fixed, the table is symmetric: White's king comes first, and keeps to the triangle. Otherwise it comes
/// last.
class Layout {
public:
    explicit Layout(const Setup& model) : model_(model) {
        const auto fixed = static_cast<std::size_t>(std::ranges::count_if(model.men(), &Man::is_fixed));
        is_symmetric_ = fixed == 0;
        outer_pieces_ = model.men().size() - std::max<std::size_t>(fixed, 1);
        has_twins_ = outer_pieces() == 2 && model.men()[0].piece == model.men()[1].piece;
    }

    [[nodiscard]] bool is_symmetric() const { return is_symmetric_; }
    /// How many of the men besides the king are free, and not in the lanes. They come first.
    [[nodiscard]] std::size_t outer_pieces() const { return outer_pieces_; }
    [[nodiscard]] Piece in_lanes() const {
        return is_symmetric() ? model_.men().back().piece : Piece{Color::white, Role::king};
    }

    [[nodiscard]] std::size_t blocks() const { return std::size_t{is_symmetric() ? 10U : 1U} << 6 * outer_pieces(); }
    [[nodiscard]] std::size_t rows() const { return 64 * blocks(); }

    /// It has five men, and none is fixed.
    [[nodiscard]] bool is_huge() const { return is_symmetric_ && outer_pieces_ == 2; }

    [[nodiscard]] bool has_twins() const { return has_twins_; }
    /// Of two blocks that differ only in which twin is where, one is left empty. This is the other.
    [[nodiscard]] std::size_t kept(std::size_t block) const {
        const std::size_t first = block >> 6 & 63;
        const std::size_t second = block & 63;
        return has_twins_ && first < second ? block + 63 * (second - first) : block;
    }
    /// The block in which one of the outer pieces stands elsewhere.
    [[nodiscard]] std::size_t block_with(std::size_t block, std::size_t piece, Square square) const {
        const std::size_t shift = 6 * (outer_pieces() - 1 - piece);
        return kept((block & ~(std::size_t{63} << shift)) | static_cast<std::size_t>(square) << shift);
    }

    // `square_of` gives the square of each piece by its number. All must be turned as the table has them.
    /// A block's number is the sum of these two.
    [[nodiscard]] std::size_t king_part(Square king) const {
        return is_symmetric() ? (first_of_rank[rank_of(king) & 3] + file_of(king)) << 6 * outer_pieces() : 0;
    }
    [[nodiscard]] std::size_t pieces_part(auto square_of) const {
        std::size_t part = 0;
        for (std::size_t piece = 0; piece < outer_pieces(); ++piece) part = 64 * part + index(square_of(piece));
        return kept(part);
    }
    [[nodiscard]] std::size_t row_of(Square king, auto square_of) const {
        return 64 * (king_part(king) + pieces_part(square_of)) +
               index(is_symmetric() ? square_of(outer_pieces_) : king);
    }

    [[nodiscard]] Setup setup_of(std::size_t row) const {
        Setup setup = model_;
        in_lanes(setup) = static_cast<Square>(row % 64);
        for (std::size_t piece = outer_pieces(); piece-- > 0;)
            setup.men()[piece].square = static_cast<Square>((row /= 64) % 64);
        if (is_symmetric()) setup.king = triangle_squares[row / 64];
        return setup;
    }
    [[nodiscard]] Square& in_lanes(Setup& setup) const {
        return is_symmetric() ? setup.men().back().square : setup.king;
    }

    /// Of all men of the set-up but the one in the lanes. Nothing if two share a square.
    [[nodiscard]] SquareSet outer_squares(const Setup& setup) const {
        SquareSet squares = is_symmetric() ? SquareSet{setup.king} : SquareSet{};
        for (const Man& man : setup.men().first(setup.men().size() - std::size_t{is_symmetric()})) {
            if (squares.contains(man.square)) return {};
            squares |= man.square;
        }
        return squares;
    }

private:
    using enum Square;
    static constexpr std::array triangle_squares{a1, b1, c1, d1, b2, c2, d2, c3, d3, d4};
    /// What the number of a square of the triangle is more than its file.
    static constexpr std::array<std::size_t, 4> first_of_rank{0, 3, 5, 6};

    Setup model_;
    std::size_t outer_pieces_;
    bool is_symmetric_, has_twins_;
};

}  // namespace korol::endings
