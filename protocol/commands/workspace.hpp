#pragma once

#include <deque>
#include <optional>

#include "engine/chess/game.hpp"
#include "protocol/language/error.hpp"

namespace korol {

/// What a command needs of the position.
enum class Grade : std::uint8_t { nothing, diagram, playable };

/// The position that commands work on, and those before it.
class Workspace {
public:
    static constexpr std::size_t default_undo_depth = 500;

    explicit Workspace(std::size_t undo_depth = default_undo_depth) : undo_depth_(undo_depth) {}

    void set(const Diagram& diagram);
    void set(Game game);
    /// For when a position could not be read. No answer may then be about the old one.
    void invalidate();
    /// Returns false if there is nothing to take back.
    bool undo();

    [[nodiscard]] Failure require(Grade grade) const;

    // Each requires its grade.
    [[nodiscard]] const Diagram& diagram() const;
    [[nodiscard]] const Game& game() const { return std::get<Game>(current_); }
    [[nodiscard]] const Position& position() const { return game().position(); }

private:
    struct Unset {};
    using State = std::variant<Unset, Diagram, Game>;

    void remember();

    std::size_t undo_depth_;
    State current_ = Game{Position::start()};
    std::deque<State> past_;
};

}  // namespace korol
