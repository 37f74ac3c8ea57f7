#pragma once

#include <memory>

#include "engine/chess/game.hpp"
#include "protocol/formats/record.hpp"
#include "protocol/teaching/question.hpp"

namespace korol {

class Dialogue;

/// What a question needs beyond the board, where only a search or a table can judge the moves.
class Task {
public:
    virtual ~Task() = default;

    /// Does the slow part now, where somebody watches it. Otherwise that waits until it is first needed.
    virtual void think(endings::Prober& prober) const = 0;

    [[nodiscard]] virtual Message prompt(const Setting& setting) const = 0;
    /// Requires a legal move.
    [[nodiscard]] virtual Choice judge(const Setting& setting, Move move) const = 0;
    /// The last names the move.
    [[nodiscard]] virtual HintSteps hints(const Setting& setting) const = 0;
    [[nodiscard]] virtual Messages explanation(const Setting& setting) const = 0;
    /// Those from which a record can make it again.
    [[nodiscard]] virtual std::vector<Field> fields() const = 0;

    /// Null if one move settles it.
    [[nodiscard]] virtual const Dialogue* dialogue() const { return nullptr; }
};

/// What follows a right move.
struct Sequel {
    /// It stands after the move, and after the reply if there is one.
    Game game;
    Move reply = Move::none();
    /// Null if the exercise is over.
    std::shared_ptr<const Task> next{};
    /// What has been achieved, if it is.
    Messages closing{};
};

/// One step of an exercise in which Korol answers each move.
class Dialogue : public Task {
public:
    /// From the exercise's start. It stands at this step.
    [[nodiscard]] virtual const Game& game() const = 0;
    /// Requires a right move.
    [[nodiscard]] virtual Sequel after(const Setting& setting, Move move) const = 0;
    /// What would come of a wrong move, beyond its reason.
    [[nodiscard]] virtual Messages consequences(const Setting& /*setting*/, Move /*move*/) const { return {}; }
    /// The moves from here to the end.
    [[nodiscard]] virtual std::vector<Move> line(const Setting& setting) const = 0;
    /// The squares to draw the pupil's eye to.
    [[nodiscard]] virtual SquareSet zone() const { return {}; }
    /// What is wrong with the solution that a file has given.
    [[nodiscard]] virtual std::optional<Message> doubt(endings::Prober& /*prober*/) const { return std::nullopt; }

    [[nodiscard]] const Dialogue* dialogue() const final { return this; }
};

}  // namespace korol
