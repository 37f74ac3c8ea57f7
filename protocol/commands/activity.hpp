#pragma once

#include <memory>
#include <variant>

#include "protocol/streams/path.hpp"
#include "protocol/teaching/profile/profile.hpp"

// What a person may be in the middle of.

namespace korol {

/// A game against Korol.
struct Sparring {
    Color person;
    /// With the number of a move, it decides Korol's reply.
    std::uint64_t seed;
    /// That was after the game's last move.
    bool has_resigned = false;
};

/// A pupil's go at an exercise. All its steps share it, so that `undo` takes no answer back.
struct Attempt {
    /// As it was set.
    Exercise exercise;
    /// As the profile has it, if it is being repeated.
    std::optional<Record> repeated{};
    bool is_counted = false, has_slipped = false;
    /// A hint has named a move.
    bool was_told = false;
    /// It is among the `right` of its quiz.
    bool has_scored = false;
    /// The `answer` and `hint` commands that it has had.
    std::vector<std::string> deeds{};
};

struct OpenQuestion {
    /// The present step.
    Exercise exercise;
    std::shared_ptr<Attempt> attempt = std::make_shared<Attempt>(Attempt{exercise});
    /// The game against Korol that it is from, which a step in that game takes up again.
    std::optional<Sparring> paused{};
    /// Enter goes on to the next.
    bool is_answered = false;
    /// The topic's rule or method comes before it.
    bool opens_topic = false;
};

struct Quiz {
    Topics topics;
    Query query;
    std::uint64_t seed;
    /// If it is from a file, or is a lesson.
    std::vector<Exercise> exercises{};
    std::uint64_t asked = 0;
    /// At the first try. In the course, it is how far the topic has come.
    std::uint64_t right = 0;
    bool is_course = false;
    /// If it is a lesson from a link, the number of exercises that was asked for.
    std::optional<std::size_t> lesson_size{};
    /// That lesson has been done before.
    bool is_second_go = false;
    bool has_begun = false;
};

/// The quiz needs an ending of five men solved, and waits for a yes or a no.
struct Offer {
    Quiz quiz;
    /// The course has come to it. Otherwise the learner has named it, and a no leaves the course where it is.
    bool is_next = false;
};

/// It belongs to one position or game: any other change of position ends it, and `undo` brings it back. A question is
/// shared, so that it stays answered.
using Activity = std::variant<std::monostate, std::shared_ptr<OpenQuestion>, Sparring, Offer>;

/// What was due when `repeat` was written, the next to be asked last.
struct Repetition {
    std::vector<Record> waiting;
};

/// The mistakes of one game. The board keeps that game while they are asked, so that it can still be saved.
struct Retry {
    Game game;
    std::shared_ptr<const Record> record;
    std::optional<Sparring> sparring;
    /// With their plies, the next to be asked last.
    std::vector<std::pair<std::size_t, review::Mistake>> waiting;
};

/// The place in a file that `load` has come to.
struct Bookmark {
    fs::path path;
    std::uint64_t number;
};

/// What `next` goes on with.
using Series = std::variant<std::monostate, Quiz, Retry, Repetition, Bookmark>;

}  // namespace korol
