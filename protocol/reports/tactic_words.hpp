#pragma once

#include "engine/tactics/point.hpp"
#include "protocol/reports/answer.hpp"

// What is said of a line's point. Every clause is read off the replayed line.

namespace korol {

inline constexpr EnumArray<tactics::Motif, std::string_view, tactics::motif_count> motif_names{
    "smothered-mate",  "back-rank-mate", "mate",          "double-check", "fork", "discovered-attack", "skewer", "pin",
    "remove-defender", "trapped-piece",  "hanging-piece", "promotion"};

/// As a person reads it.
const Phrase<>& motif_title(tactics::Motif motif);
/// Sorted. A null point has none.
std::vector<std::string_view> names_of_motifs(const tactics::Point* point);
/// The same, parted by blanks; or "none".
std::string motif_list(const tactics::Point* point);

/// Words a point, with its moves in some notation.
struct PointWords {
    const tactics::Point& point;
    Notation notation;

    [[nodiscard]] MoveText move(int ply = 0) const;
    [[nodiscard]] MoveText line() const;
    /// "forks the king on e8 and the rook on a8".
    [[nodiscard]] Message deed(const tactics::Tactic& tactic) const;
    /// The same of the first move, or what it threatens.
    [[nodiscard]] std::optional<Message> first_deed() const;
    /// Why the line wins, if that can be told better than by its moves: "Nc7+ forks ...", "after 8. Bxf6 Qxf6, Nc7+
    /// forks ...".
    [[nodiscard]] std::optional<Message> how() const;
    /// "mate in 2", "a rook for a knight".
    [[nodiscard]] Message prize() const;
    /// "gives mate in 2", "wins a rook".
    [[nodiscard]] Message achievement() const;
    /// "Nc7+, which forks ..., and wins a rook". Requires that it is no mate.
    [[nodiscard]] Message recommendation() const;
};

Arrow arrow_of(Move move, Arrow::Kind kind);

}  // namespace korol
