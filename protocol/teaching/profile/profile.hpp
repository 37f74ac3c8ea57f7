#pragma once

#include <chrono>
#include <map>

#include "engine/search/skill.hpp"
#include "protocol/teaching/exercise.hpp"

namespace korol {

/// On the learner's own calendar.
using Day = std::chrono::sys_days;

inline constexpr int right_answers_to_pass = 3;

/// By first answers.
struct QuizScore {
    std::uint64_t right = 0, asked = 0;

    void count(bool is_right) {
        ++asked;
        right += is_right ? 1 : 0;
    }
    [[nodiscard]] bool is_passed() const { return right >= right_answers_to_pass; }
};

/// A game against Korol.
struct KeptGame {
    /// It stands at its end.
    Game game;
    Color person;
    /// It tells one game from another.
    std::uint64_t seed;
};

/// An exercise that was missed.
struct Repeat {
    Record exercise;
    Day due;
    /// How often in a row it has been right since.
    int successes = 0;
};

/// All that is remembered of a learner.
struct Profile {
    /// The days until a missed exercise comes back, after each success. After one more, it has been learned.
    static constexpr std::array intervals{1, 3, 7, 21, 60};
    /// Past these, the least pressing are forgotten.
    static constexpr std::size_t most_repeats = 1000, most_unreviewed = 5;

    /// The topic that the course has last opened. Topics go by name, so that a later release's survive.
    std::string place;
    std::map<std::string, QuizScore, std::less<>> scores;
    /// Korol's, in `play`.
    int elo = Skill::lowest_elo;
    std::optional<KeptGame> unfinished;
    /// Those whose mistakes have not been looked for.
    std::vector<KeptGame> unreviewed;
    std::vector<Repeat> repeats;

    [[nodiscard]] QuizScore score(const Topic& topic) const;
    /// The first that is neither passed nor `barred`, from the one after this on and round to the start. It may be
    /// null.
    [[nodiscard]] const Topic* open_topic_after(const Topic& topic, std::span<const Topic* const> barred = {}) const;
    /// Where the course goes on. Null once all is passed.
    [[nodiscard]] const Topic* topic_to_resume() const;

    /// It is due at once, and its intervals start afresh.
    void miss(const Exercise& exercise, Day today);
    /// For a mistake from a game, which may be found again when it has long been put right.
    void miss_once(const Exercise& exercise, Day today);
    /// It has been right, and waits longer than before.
    void put_off(const Record& exercise, Day today);
    /// Those that have waited longest come first.
    [[nodiscard]] std::vector<Record> due(Day today) const;

    /// Another game that was unfinished counts as over.
    void keep(const KeptGame& game, bool is_over);
};

}  // namespace korol
