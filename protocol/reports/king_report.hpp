#pragma once

#include "engine/analysis/king_moves.hpp"
#include "protocol/reports/answer.hpp"

namespace korol {

inline constexpr EnumArray<Why, std::string_view, 9> why_names{
    "own-piece", "attacked",     "protected", "attacked-through-king", "enemy-king",
    "no-right",  "path-blocked", "in-check",  "path-attacked"};

Message step_sentence(const Board& board, const StepVerdict& step);
Message castling_sentence(const Board& board, const CastlingVerdict& verdict);

/// Where the king stands; each neighbouring square and each castling; in a check or a stalemate, what the other men
/// can do; and the conclusion.
Messages explain(const Position& position, const KingMoves& moves, Notation notation);
Figure to_figure(const Position& position, const KingMoves& moves);

/// How to give a side the rights that its king and rooks are at home for. Nothing if it has them.
std::optional<Message> castling_hint(Diagram diagram, Color side);

/// The result line of a `KingReport` for the side to move. It has the requirements of `king_targets`, and coordinates.
void write_king_line(std::string& out, const Diagram& diagram, Notation notation);

/// Where a king may go, and why not elsewhere.
struct KingReport {
    const Position& position;
    Color side;
    /// Another report has more to say of the legal moves.
    bool only_refusals = false;

    void write_line(std::string& out, Notation notation) const;
    void write_members(JsonWriter& json, Notation notation) const;
    [[nodiscard]] Explanation explain(Style style) const;
};

}  // namespace korol
