#pragma once

#include <optional>
#include <vector>

#include "engine/endings/table.hpp"

namespace korol::endings {

/// Fills one table by retrograde analysis. Pass N finds Black's losses at distance N, and then White's wins.
/// It works in steps of a millisecond or two, so it can be broken off and taken up again.
class Solver {
public:
    /// The table must outlive it.
    explicit Solver(Table& table);

    /// Returns a table that has to be solved before it can go on, if there is one.
    std::optional<Setup> step(const TableIndex& solved);

    [[nodiscard]] bool is_done() const { return is_done_; }
    /// Of the last pass.
    [[nodiscard]] int distance() const { return distance_; }

private:
    /// Each set holds squares of Black's king.
    struct Row {
        /// White is to move, and has no win so far. Black is safe if it can move to one of these.
        SquareSet unwon;
        /// Black is to move, and may yet turn out to be lost.
        SquareSet undecided;
        /// White is to move, and has a move to a loss that has been found.
        SquareSet won_by_move;
        /// White is to move, and has an exit that wins sooner or later.
        SquareSet won_by_exit;
    };

    std::optional<Setup> prepare_rows(const TableIndex& solved);
    /// These two return whether a later pass may find more.
    bool find_losses();
    bool find_wins();
    [[nodiscard]] SquareSet without_escapes_of_piece(const Setup& setup, std::size_t row, SquareSet lost) const;
    void retract_white_moves(Setup setup, std::size_t row, SquareSet lost);

    Table& table_;
    std::vector<Row> rows_;
    /// Black is not lost before its best exit is.
    std::vector<Distances> black_exits_;
    std::size_t prepared_ = 0;
    int distance_ = 0;
    bool is_done_ = false;
};

}  // namespace korol::endings
