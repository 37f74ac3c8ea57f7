#pragma once

#include "engine/endings/commentary.hpp"
#include "engine/review/assessor.hpp"
#include "engine/tactics/point.hpp"

namespace korol::review {

enum class Kind : std::uint8_t {
    allows_mate,
    misses_mate,
    loses_material,
    misses_material,
    loses_win,
    loses_draw,
    other
};
inline constexpr std::size_t kind_count = 7;

/// How a move has let a man be taken at once.
enum class Slip : std::uint8_t {
    /// It is the man that moved.
    steps_into_capture,
    /// It was protected, and now is not.
    unguards,
    /// The man that moved stood in the way.
    opens_line,
    /// It could have been won before, and the move did nothing about that.
    ignores_threat,
};

/// How the opponent can force a draw.
enum class Escape : std::uint8_t { repetition, perpetual_check };

/// A move that has cost something, and all that can be shown about why.
struct Mistake {
    /// Before the move.
    Position position;
    Move played;
    Grade grade;
    Kind kind = Kind::other;
    /// The best line, and the line after the played move. Each ends as its point is on the board, or without a point
    /// after one move. There is no refutation if the move ends the game.
    std::vector<Move> line{}, refutation{};
    /// The points of those two, which have been replayed.
    std::optional<tactics::Point> missed{}, allowed{};
    std::optional<Slip> slip{};
    /// The move draws the game at once, for this reason.
    std::optional<Termination> draws{};
    /// The refutation draws, and ends as it does that.
    std::optional<Escape> escape{};
    /// What the tables say of the played move and of the best, if they say all.
    std::optional<std::array<endings::MoveCommentary, 2>> exact{};

    [[nodiscard]] Move best() const { return line.front(); }
    /// The one that its kind is about. Null if there is none.
    [[nodiscard]] const tactics::Point* point() const;
};

/// Nothing if the move has cost too little. Both estimates are the mover's, and start with their own move.
std::optional<Mistake> find_mistake(const Game& game, Estimate best, Estimate played, Assessor& assessor);

/// For a move that is known to be wrong: what the start of its refutation shows, with no more search.
Mistake refuted(const Game& game, Move best, const Estimate& played, endings::Prober& prober);

/// For a mistake that was written down, of which only the kind and the legal lines are known. It keeps what a replay of
/// those bears out, and is of the kind `other` if that is nothing.
Mistake replay_mistake(Mistake written, endings::Prober& prober);

}  // namespace korol::review
