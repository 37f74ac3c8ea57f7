#pragma once

#include <string>

#include "engine/endings/commentary.hpp"
#include "protocol/language/message.hpp"
#include "protocol/notation/move_writer.hpp"
#include "protocol/render/figure.hpp"

namespace korol {

inline constexpr EnumArray<Outcome::Result, std::string_view, 3> result_names{"loss", "draw", "win"};

/// "win 12", "draw" or "unknown".
std::string to_result(const std::optional<Outcome>& outcome, char separator = ' ');
/// "e5d4=draw e5d6=win:12", or "none".
std::string to_result(const Position& position, std::span<const endings::MoveOutcome> moves, Notation notation);

std::string to_json(const Position& position, const endings::Commentary& commentary, Notation notation);
/// An array, sorted by move.
std::string to_json(const Position& position, std::span<const endings::MoveCommentary> moves, Notation notation);

Message explain(const Position& position, const endings::MoveCommentary& move, Notation notation);
/// The verdict, the idea behind it, the moves that keep it, and the best line.
Messages explain(const Position& position, const endings::Commentary& commentary, Notation notation);
/// The same, with a sentence for each of these moves in place of the idea.
Messages explain(const Position& position, const endings::Commentary& commentary,
                 std::span<const endings::MoveCommentary> moves, Notation notation);

/// Marks each square with the best outcome among the moves that go there. Requires the best move first.
void mark_outcomes(Figure& figure, std::span<const endings::MoveCommentary> moves);

Message progress_sentence(const endings::Progress& progress);

}  // namespace korol
