#pragma once

#include "engine/endings/prober.hpp"
#include "engine/tactics/point.hpp"

namespace korol::puzzles {

enum class Theme : std::uint8_t {
    free_piece,
    stop_the_mate,
    back_rank,
    fork,
    pin,
    skewer,
    discovered_attack,
    mate_in_two
};

/// A position, and the line that solves it.
struct Puzzle {
    enum class Aim : std::uint8_t { mate, gain, parry_mate, other };

    /// It stands at its start. The first move and the last are the solver's.
    Game game;
    Aim aim = Aim::other;
    /// Of a mate or a gain, what the line achieves. Of a mate to be parried, that threat.
    std::optional<tactics::Point> point{};

    /// It reads the aim off the line, which it takes to be sound. Requires legal moves, and at least one.
    static Puzzle of(const Position& start, std::vector<Move> line);

    [[nodiscard]] bool shows(Theme theme) const;
    /// How many moves the solver still has to find, when so many plies are played.
    [[nodiscard]] int moves_from(std::size_t ply) const { return static_cast<int>(game.moves().size() - ply + 1) / 2; }
};

/// The mates in one that the waiting side has, if it is not giving check.
MoveList threatened_mates(const Position& position);

/// Whether this move mates in at most so many. Nothing if that is too much work to tell.
std::optional<bool> forces_mate(const Game& game, Move move, int moves);
/// A move after which the other side is shown to have no mate in so many, the `favourite` if that is one.
std::optional<Move> escape_from_mate(const Game& game, int moves, Move favourite = Move::none());

/// Why a solution does not hold.
struct Flaw {
    enum class Kind : std::uint8_t {
        /// A move of the line, by either side, is far worse than the `cure`.
        blunder,
        /// The defender has the `cure` in place of that move, and is not mated in time.
        escape,
        /// No fault is known, but the mate could not be proved.
        unproved_mate
    };

    Kind kind;
    std::size_t ply = 0;
    Move cure = Move::none();
};

/// For a puzzle that somebody else has made. It is quick unless a move looks bad.
std::optional<Flaw> find_flaw(const Puzzle& puzzle, endings::Prober& prober);

}  // namespace korol::puzzles
