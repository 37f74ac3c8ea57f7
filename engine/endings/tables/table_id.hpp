#pragma once

#include <compare>
#include <vector>

#include "engine/endings/tables/setup.hpp"

namespace korol::endings {

/// What a table counts the plies to.
enum class Metric : std::uint8_t {
    mate,
    /// To the mate, or to a capture or a pawn move that keeps the win (DTZ). A win that the fifty-move rule would stop
    /// is none.
    zeroing,
};

/// Names a table: White's wins with certain men, of which the fixed ones are on certain squares. So a capture, a pawn
/// move or the loss of a castling right always leads into another table.
struct TableId {
    /// An arrangement, with the free men first.
    Setup model;
    Metric metric = Metric::mate;

    /// The table that holds this set-up, in which White must have men.
    static TableId of(const Setup& setup, Metric metric = Metric::mate);

    [[nodiscard]] int men() const { return static_cast<int>(model.men().size()) + 2; }
    /// It has the mates of five men, which take seconds or minutes with all that they lead into. The tables of castling
    /// rights and of distances to zeroing follow from those sooner, so a search may solve them.
    [[nodiscard]] bool is_slow() const { return men() > few_men && metric == Metric::mate && !model.has_rights(); }
    /// The tables that one move leads into, or at least lead to those.
    [[nodiscard]] std::vector<TableId> successors() const;

    auto operator<=>(const TableId& other) const {
        return std::pair{model.bits(), metric} <=> std::pair{other.model.bits(), other.metric};
    }
    bool operator==(const TableId& other) const { return model.bits() == other.model.bits() && metric == other.metric; }
};

/// How a set-up is turned into its table's model.
struct Arranging {
    Setup model;
    bool mirrors_files = false;
    /// For each man of the model, its number in the set-up.
    std::array<std::uint8_t, most_men - 2> order{0, 1, 2};

    static Arranging of(const Setup& setup);
};

/// The tables that can answer for this position: one for each side that has men.
std::vector<TableId> tables_of(const Position& position);
/// Those of a whole ending, with the pawns on any squares of a game, and without castling rights.
std::vector<TableId> tables_of(const Material& ending);

}  // namespace korol::endings
