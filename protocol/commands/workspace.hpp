#pragma once

#include <deque>

#include <set>
#include "engine/chess/game.hpp"
#include "engine/review/review.hpp"
#include "engine/search/skill.hpp"
#include "protocol/commands/activity.hpp"
#include "protocol/commands/memory.hpp"
#include "protocol/commands/open_file.hpp"

namespace korol {

/// What a command needs of the position.
enum class Grade : std::uint8_t { nothing, diagram, playable };

/// Each of the board's screens has a position of its own. Whoever has no screens stays on the first.
enum class Screen : std::uint8_t { play, position, learn, review };
inline constexpr std::size_t screen_count = 4;

/// The position that commands work on, those before it, and what a person is doing with them.
class Workspace {
public:
    static constexpr std::size_t default_undo_depth = 500;

    explicit Workspace(std::size_t undo_depth = default_undo_depth) : undo_depth_(undo_depth) {}

    void set(const Diagram& diagram);
    void set(const Position& position, Activity activity = {});
    /// `source` is the record that it was read from, which has its tags and its comments.
    void set(Game game, std::shared_ptr<const Record> source = nullptr, Activity activity = {});
    /// For the present game at another place, or with other moves.
    void go_on_with(Game game, const Sparring* sparring);
    /// For when a new position is about to be read. If that fails, no answer may be about the old one.
    void invalidate();
    /// Returns false if there is nothing to take back.
    bool undo();
    [[nodiscard]] bool can_undo() const { return !past_.empty(); }

    [[nodiscard]] Screen screen() const { return screen_; }
    /// All that belongs to the present one waits there as it is.
    void turn_to(Screen screen);

    [[nodiscard]] Failure require(Grade grade) const;

    [[nodiscard]] bool has_moves() const { return !require(Grade::playable) && !game().moves().empty(); }

    // Each requires its grade.
    [[nodiscard]] const Diagram& diagram() const;
    [[nodiscard]] const Game& game() const { return std::get<Game>(now_.board); }
    [[nodiscard]] const Position& position() const { return game().position(); }

    // Each is null unless that is going on.
    [[nodiscard]] OpenQuestion* question() const;
    [[nodiscard]] const Offer* offer() const { return std::get_if<Offer>(&now_.activity); }
    [[nodiscard]] const Sparring* sparring() const { return std::get_if<Sparring>(&now_.activity); }
    /// That, or the one that a question has paused.
    [[nodiscard]] const Sparring* any_sparring() const;
    [[nodiscard]] const Record* source() const { return now_.source.get(); }
    /// Null unless the last review is of just the present game's moves.
    [[nodiscard]] const review::Review* review() const;
    void keep(review::Review review) { review_ = std::move(review); }

    /// Takes up the rating and the game that the profile has.
    void resume(Notes& notes);
    /// Puts another profile in the place of the present one. The exercise and the game of the old one end.
    void start_over_with(const Profile& other, Notes& notes);
    /// Has the profile keep the game against Korol, if that has changed.
    void keep_game(Notes& notes);

    /// Counts a hint, and returns how many the present position has had before it.
    int count_hint() { return now_.hints++; }

    Series series;
    /// It may be null.
    std::shared_ptr<OpenFile> file;
    /// What has come so far of the next.
    std::string upload;
    QuizScore score;
    Memory memory;
    /// The definitions that have been given.
    std::set<const AnyPhrase*> defined;
    /// The learner has said no to solving five men.
    bool has_declined = false;
    /// The side at the bottom of the board.
    Color view = Color::white;
    /// Korol's rating in `play`. It outlasts a game, and `undo`.
    int elo = Skill::lowest_elo;

private:
    struct Unset {};
    struct State {
        std::variant<Unset, Diagram, Game> board = Game{Position::start()};
        Activity activity;
        std::shared_ptr<const Record> source;
        int hints = 0;
    };

    /// What a screen has to itself, while another is shown.
    struct Shelf {
        State now;
        std::deque<State> past;
        std::optional<review::Review> review;
        Series series;
        std::shared_ptr<OpenFile> file;
        Color view = Color::white;
    };
    void swap_with(Shelf& shelf);

    /// Keeps the state for `undo`, and ends all that belonged to its position.
    void leave();

    std::size_t undo_depth_;
    State now_;
    std::deque<State> past_;
    std::optional<review::Review> review_;
    Screen screen_ = Screen::play;
    std::map<Screen, Shelf> shelves_;
    /// The seed, the person, the plies, the last position and the resignation of the game that was last kept.
    using GameState = std::tuple<std::uint64_t, Color, std::size_t, Key, bool>;
    [[nodiscard]] GameState game_state() const;
    std::optional<GameState> kept_;
};

}  // namespace korol
