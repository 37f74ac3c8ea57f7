#pragma once

#include <memory>
#include <variant>

#include "protocol/streams/path.hpp"
#include "protocol/teaching/exercise.hpp"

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

struct OpenQuestion {
    Exercise exercise;
    bool is_answered = false;
    /// The game against Korol that it is from, which a step in that game takes up again.
    std::optional<Sparring> paused{};
};

/// It belongs to one position or game: any other change of position ends it, and `undo` brings it back. A question is
/// shared, so that it stays answered.
using Activity = std::variant<std::monostate, std::shared_ptr<OpenQuestion>, Sparring>;

inline constexpr int right_answers_to_pass = 3;

struct Quiz {
    Topics topics;
    Query query;
    std::uint64_t seed;
    /// If it is from a file.
    std::vector<Exercise> exercises{};
    std::uint64_t asked = 0;
    /// In the course, how many of this topic's were right.
    std::optional<int> passed{};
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
using Series = std::variant<std::monostate, Quiz, Retry, Bookmark>;

/// By first answers.
struct QuizScore {
    std::uint64_t right = 0, asked = 0;
};

}  // namespace korol
