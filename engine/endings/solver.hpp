#pragma once

#include <optional>
#include <vector>

#include "engine/endings/table.hpp"

namespace korol::endings {

/// What a table's distances count White's moves to.
enum class Metric : std::uint8_t {
    mate,
    /// To the mate, or to a capture or a pawn move that keeps the win (DTZ). If Black has to make it, that is half a
    /// move more, which is rounded.
    zeroing_rounded_down,
    zeroing_rounded_up,
};

/// Fills one table by retrograde analysis. Pass N finds Black's losses at distance N, and then White's wins.
/// It works in steps of a millisecond or two, so it can be broken off and taken up again.
class Solver {
public:
    /// For the table of this canonical set-up. Distances to zeroing require that those to mate are solved.
    Solver(const Setup& example, Metric metric);

    /// Returns a table that has to be solved before it can go on, if there is one.
    std::optional<Setup> step(const TableIndex& solved);

    [[nodiscard]] bool is_done() const { return is_done_; }
    /// Of the last pass.
    [[nodiscard]] int distance() const { return distance_; }
    [[nodiscard]] Table table() && { return std::move(table_); }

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

    Table table_;
    Metric metric_;
    std::vector<Row> rows_;
    /// Black is not lost before its best exit is.
    std::vector<Distances> black_exits_;
    std::size_t prepared_ = 0;
    int distance_ = 0;
    bool is_done_ = false;
};

}  // namespace korol::endings
