#pragma once

#include <span>
#include <vector>

#include "engine/chess/diagram.hpp"
#include "engine/chess/move_pattern.hpp"

namespace korol {

/// How a game must go on. What a step does not say may be anything.
class Sequence {
public:
    enum class Check : std::uint8_t { any, check, mate };
    struct Step {
        /// Without one, any move will do.
        std::optional<MovePattern> move;
        Check check = Check::any;
    };

    Sequence() = default;
    explicit Sequence(std::vector<Step> steps) : steps_(std::move(steps)) {}

    [[nodiscard]] bool empty() const { return steps_.empty(); }
    /// The part of the test that needs no board.
    [[nodiscard]] bool may_open(std::span<const Move> moves) const {
        return empty() || (moves.size() >= steps_.size() && has_targets(moves));
    }
    /// Whether the moves, which are those of a game from the diagram, begin so.
    [[nodiscard]] bool opens(std::span<const Move> moves, const Diagram& diagram) const {
        return empty() || (may_open(moves) && is_played(moves, diagram));
    }

    /// With the board turned over.
    [[nodiscard]] Sequence mirrored() const;

private:
    [[nodiscard]] bool has_targets(std::span<const Move> moves) const;
    [[nodiscard]] bool is_played(std::span<const Move> moves, Diagram diagram) const;

    std::vector<Step> steps_;
};

}  // namespace korol
