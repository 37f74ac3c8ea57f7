#pragma once

#include <array>
#include <functional>
#include <vector>

#include "engine/chess/game.hpp"
#include "engine/search/score.hpp"

namespace korol {

/// An exhaustive search for a forced mate. Problems turn on quiet moves and zugzwang, which pruning hides, and only a
/// search without any can show that there is no mate. It remembers its work, so it can be broken off and asked again.
class MateSearch {
public:
    enum class Finding : std::uint8_t { open, mate, no_mate };

    /// `visit` is called at every node, and returns false to break the search off.
    /// It goes on until it has found `lines` first moves that mate, or knows that there are no more.
    MateSearch(const Game& game, std::vector<Move> first_moves, int moves, std::size_t lines,
               std::function<bool()> visit);

    /// Goes on from where it was broken off.
    Finding run();

    /// Those found so far, the shortest first. Each is its first move's shortest mate against the longest defence.
    [[nodiscard]] const std::vector<std::vector<Move>>& mates() const { return mates_; }

private:
    /// What is known of a position with the attacker to move.
    struct Known {
        Key key = 0;
        std::uint8_t no_mate_in = 0, mate_in = max_ply;
        Move move = Move::none();
    };

    /// The move that mates in at most so many, or `Move::none()`.
    Move attack(const Position& position, int moves);
    /// Whether the side to move is mated now, or after so many more of the attacker's moves.
    bool is_lost(const Position& position, int moves);
    bool visit();
    [[nodiscard]] bool is_drawn(const Position& position) const;
    std::vector<Move> trace_line(Move first, int moves);

    const Game& game_;
    /// Those that have no mate yet.
    std::vector<Move> first_moves_;
    int most_moves_;
    std::size_t most_lines_;
    std::function<bool()> visit_;
    /// Those that have been there twice already.
    std::vector<Key> repeated_;
    std::vector<Known> table_;
    /// For each number of moves, the last defence that held.
    std::array<Move, max_ply> killers_{};
    int ruled_out_ = 0;
    bool broken_off_ = false;
    std::vector<std::vector<Move>> mates_;
};

}  // namespace korol
