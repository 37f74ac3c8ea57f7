#pragma once

#include <deque>
#include <optional>

#include "engine/chess/game.hpp"
#include "engine/search/skill.hpp"
#include "protocol/commands/activity.hpp"

namespace korol {

/// What a command needs of the position.
enum class Grade : std::uint8_t { nothing, diagram, playable };

/// The position that commands work on, those before it, and what a person is doing with them.
class Workspace {
public:
    static constexpr std::size_t default_undo_depth = 500;

    explicit Workspace(std::size_t undo_depth = default_undo_depth) : undo_depth_(undo_depth) {}

    void set(const Diagram& diagram);
    void set(Game game, Activity activity = {});
    /// For when a position could not be read. No answer may then be about the old one.
    void invalidate();
    /// Returns false if there is nothing to take back.
    bool undo();

    [[nodiscard]] Failure require(Grade grade) const;

    // Each requires its grade.
    [[nodiscard]] const Diagram& diagram() const;
    [[nodiscard]] const Game& game() const { return std::get<Game>(current_); }
    [[nodiscard]] const Position& position() const { return game().position(); }

    // Each is null unless that is going on.
    [[nodiscard]] OpenQuestion* question() const;
    [[nodiscard]] const Sparring* sparring() const { return std::get_if<Sparring>(&activity_); }

    Series series;
    QuizScore score;
    /// The side at the bottom of the board.
    Color view = Color::white;
    /// Korol's rating in `play`. It outlasts a game, and `undo`.
    int elo = Skill::lowest_elo;

private:
    struct Unset {};
    using State = std::variant<Unset, Diagram, Game>;

    void remember();

    std::size_t undo_depth_;
    State current_ = Game{Position::start()};
    Activity activity_;
    std::deque<std::pair<State, Activity>> past_;
};

}  // namespace korol
