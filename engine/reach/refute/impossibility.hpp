#pragma once

#include <optional>

#include "engine/chess/diagram.hpp"

namespace korol {

/// A proof that no game reaches a diagram. Every rule is sound; together they are not complete.
struct Impossibility {
    enum class Rule : std::uint8_t {
        king_count,
        kings_touch,
        wrong_check,
        pawn_rank,
        too_many_men,
        castling,
        promotions,
        stranded,
        pawn_files,
        pawn_flow,
        parity,
        no_last_move,
        no_history,
        caged,
    };

    Rule rule;
    /// The side at fault, where that means anything.
    Color side;
    SquareSet squares;
    /// What the rule counted: promotions that are needed, or captures that are available.
    int count = 0;
};

/// The rules that only count, match and flood, and take about a microsecond.
std::optional<Impossibility> refute_quickly(const Diagram& diagram);

/// Those, and the flow of the pawns, within so many steps.
std::optional<Impossibility> refute_statically(const Diagram& diagram, int& steps);

/// Those, on the diagram and on everything eight plies before it.
std::optional<Impossibility> refute(const Diagram& diagram, int steps);

/// All the rules, and forty plies.
std::optional<Impossibility> refute_deeply(const Diagram& diagram, int steps);

}  // namespace korol
