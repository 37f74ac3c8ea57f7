#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/chess/position.hpp"
#include "protocol/language/message.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/render/figure.hpp"

namespace korol {

/// What `attacks` is asked about. At most one member is set; with none, it is the whole board.
struct AttackQuestion {
    std::optional<Color> side;
    /// Must hold a man.
    std::optional<Square> from;
    std::optional<Square> to;
};

/// The forms of one answer. On a diagram that is not playable, no man has legal moves.
class AttackReport {
public:
    AttackReport(const Diagram& diagram, AttackQuestion question, Notation notation)
        : diagram_(diagram),
          board_(diagram.board),
          position_(Position::from(diagram)),
          question_(question),
          notation_(notation) {}

    [[nodiscard]] std::string result() const;
    void append_json(std::string& out) const;
    [[nodiscard]] Messages sentences() const;
    [[nodiscard]] Figure figure() const;

private:
    /// The men that the question is about.
    [[nodiscard]] SquareSet men() const;
    [[nodiscard]] SquareSet attacked() const;
    /// What it attacks, or those of its men that attack the square.
    [[nodiscard]] SquareSet listed_for(Color side) const;
    [[nodiscard]] MoveList moves(SquareSet from) const;
    [[nodiscard]] std::vector<std::string> move_texts(SquareSet from) const;

    [[nodiscard]] Message man_sentence(Square square) const;
    [[nodiscard]] Message pressure_sentence(Color side, Square square) const;

    const Diagram& diagram_;
    const Board& board_;
    Expected<Position, Defects> position_;
    AttackQuestion question_;
    Notation notation_;
};

/// The squares that some moves go to, with the men that make them.
Figure figure_of_moves(const Board& board, const MoveList& moves);

}  // namespace korol
