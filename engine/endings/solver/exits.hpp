#pragma once

#include "engine/endings/tables/reader.hpp"

namespace korol::endings {

/// Judges the moves that leave a table by the tables that they lead into, a whole row at a time.
class Exits {
public:
    /// A move, made with Black's king on any square at once.
    struct Exit {
        Setup next;
        /// The move is barred if that king is on one of these.
        SquareSet barred{};
        /// It is a capture or a pawn move.
        bool zeroes = true;
        /// The number of a pawn that has made a double step.
        std::optional<std::size_t> runner{};
    };

    explicit Exits(Reader& reader) : reader_(reader) {}

    /// The plies that are left after a move of White's, or `never`.
    Distances after_white(const Exit& exit, Metric metric);
    /// The plies that are left before a move of Black's, or `none` if it is illegal.
    Distances before_black(const Exit& exit, Metric metric);

    // The best of the moves of the fixed men, and of a king that may castle. Both count that move.
    /// It is `never` where White has none that wins.
    Distances best_of_white(const Setup& setup, Metric metric);
    /// It is `none` where Black has none.
    Distances best_of_black(const Setup& setup, Metric metric);

private:
    /// No table has these two: the second has Black to move, and both allow a capture en passant.
    Distances wins(const Exit& exit, Metric metric);
    Distances losses(const Exit& exit, Metric metric);

    Distances best_of_black_pieces(const Setup& setup, Metric metric);
    Distances best_of_black_king(const Setup& setup, Metric metric);
    Distances black_castling(const Setup& setup, std::size_t rook, Metric metric);

    Reader& reader_;
};

}  // namespace korol::endings
