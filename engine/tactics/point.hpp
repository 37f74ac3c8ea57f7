#pragma once

#include "engine/chess/material.hpp"
#include "engine/tactics/motifs.hpp"

namespace korol::tactics {

/// What has changed hands between two boards, for the side that gains. What was traded evenly is left out.
struct Spoils {
    ByRole<int> won{}, given{};
    /// What one of its pawns has become.
    std::optional<Role> promoted{};
    /// In points, all told.
    int gain = 0;
    /// Whether the lists may be told. Not with more promotions than that one, or if another defence may lose less.
    bool is_plain = true;

    /// More than pawns has been won.
    [[nodiscard]] bool has_piece() const { return count_men(won) > won[Role::pawn]; }
    [[nodiscard]] bool is_a_promotion() const { return promoted && !has_piece(); }

    static Spoils between(const Board& before, const Board& after, Color side);
};

/// What a line achieves: a mate or material, and by which motifs.
struct Point {
    /// It ends as the point is on the board.
    Replay line;
    Spoils spoils;
    std::vector<Tactic> tactics;

    [[nodiscard]] bool mates() const { return line.ends_in_mate(); }
    [[nodiscard]] Motifs motifs() const;
};

/// The one that explains most. Null if none does.
const Tactic* main_tactic(const Point& point);

/// The point of just these moves, if they mate or leave the attacker better off than on the board `since`.
std::optional<Point> point_of(const Game& game, std::span<const Move> line, const Board& since);

/// The same, to be said of the first move. The line has only one defence, so its spoils are plain only if every other
/// loses about as much.
std::optional<Point> claim_of(const Game& game, std::span<const Move> line, const Board& since);

/// The material that a search's line soon wins and then keeps, counted from the board `since`. Far down a line or after
/// several quiet moves, a capture is no more than the search's guess, so that is no point.
std::optional<Point> find_gain(const Game& game, std::span<const Move> line, const Board& since);

/// The points that the side to move has gained, or lost, when so many plies are played and the captures are over.
int settled_gain(const Game& game, std::span<const Move> line, int plies);

/// For a line that a person gives. It may stop short, as a fork does, so the men that must then fall are taken too.
std::optional<Point> follow_up(const Game& game, std::span<const Move> line);

}  // namespace korol::tactics
