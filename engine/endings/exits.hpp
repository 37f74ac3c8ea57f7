#pragma once

#include <optional>

#include "engine/endings/table.hpp"

namespace korol::endings {

/// Judges the moves that leave a table, captures and pawn moves, by the tables that they lead into.
class Exits {
public:
    explicit Exits(const TableIndex& solved) : solved_(solved) {}

    /// The shortest win among White's exits.
    Distances best_of_white(const Setup& setup);
    /// The distance, with White to move, after Black's best exit. It is 0 where Black has none.
    Distances best_of_black(const Setup& setup);

    /// A table that was needed, but is not solved. No answer is valid then.
    [[nodiscard]] const std::optional<Setup>& missing() const { return missing_; }

private:
    Distances look_up(Setup setup, Color turn);
    Distances after_double_step(const Setup& setup, const Setup::Man& pawn);

    /// Calls `visit` with the set-up after each exit of a man, its distances, and the squares that the man passes.
    template <class Visit>
    void visit_exits(const Setup& setup, Color side, Visit visit);

    const TableIndex& solved_;
    std::optional<Setup> missing_;
};

}  // namespace korol::endings
