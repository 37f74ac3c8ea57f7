#pragma once

#include "protocol/reports/answer.hpp"

namespace korol {

/// What `attacks` is asked about. At most one member is set; with none, it is the whole board.
struct AttackQuestion {
    std::optional<Color> side;
    /// Must hold a man.
    std::optional<Square> from;
    std::optional<Square> to;
};

/// On a diagram that is not playable, no man has legal moves.
class AttackReport {
public:
    AttackReport(const Diagram& diagram, AttackQuestion question)
        : diagram_(diagram), board_(diagram.board), position_(Position::from(diagram)), question_(question) {}

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;

    [[nodiscard]] Figure figure() const;
    /// Clauses whose subject is the man on that square.
    [[nodiscard]] Messages facts_about(Square square, Notation notation) const;
    [[nodiscard]] Message pressure_sentence(Color side, Square square) const;

private:
    /// The men that the question is about.
    [[nodiscard]] SquareSet men() const;
    [[nodiscard]] SquareSet attacked() const;
    /// What it attacks, or those of its men that attack the square.
    [[nodiscard]] SquareSet listed_for(Color side) const;
    [[nodiscard]] MoveList moves(SquareSet from) const;

    /// What a side's men do: each by itself, or only what matters most.
    [[nodiscard]] Messages details(Color side, Notation notation) const;
    [[nodiscard]] Messages digest(Color side) const;

    const Diagram& diagram_;
    const Board& board_;
    Expected<Position, Defects> position_;
    AttackQuestion question_;
};

}  // namespace korol
