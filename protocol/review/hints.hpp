#pragma once

#include "engine/endings/outcome.hpp"
#include "engine/tactics/point.hpp"
#include "protocol/language/message.hpp"
#include "protocol/notation/move_writer.hpp"

namespace korol {

Message hint_at_man(const Position& position, Move move);

/// Leads a person to the best move in steps: the idea, the piece, the move.
struct Hints {
    const Position& position;
    Move best;
    /// Of the best line. It may be null.
    const tactics::Point* point;
    /// If a table knows it.
    std::optional<Outcome> outcome;
    Notation notation;

    /// Each opens with what is threatened.
    [[nodiscard]] std::vector<Messages> steps() const;
    /// The last step alone.
    [[nodiscard]] Message answer() const;
};

}  // namespace korol
