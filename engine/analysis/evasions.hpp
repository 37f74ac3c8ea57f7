#pragma once

#include <vector>

#include "engine/analysis/illegal_move.hpp"

namespace korol {

/// The three ways out of check.
enum class Evasion : std::uint8_t { flee, capture, block };
inline constexpr std::array evasion_kinds{Evasion::flee, Evasion::capture, Evasion::block};

/// Requires a legal move out of check. Taking a checker is a capture even if the king does it.
inline Evasion evasion_of(const Position& position, Move move) {
    if (position.checkers().contains(move.victim_square())) return Evasion::capture;
    return move.from() == position.king(position.turn()) ? Evasion::flee : Evasion::block;
}

using Evasions = EnumArray<Evasion, MoveList, evasion_kinds.size()>;

/// Every legal move, under its kind. Requires a check.
Evasions find_evasions(const Position& position);

/// For each man but the king that seems able to take a checker, or to block, but may not: why. Requires a check.
std::vector<Objection> failed_evasions(const Position& position, Evasion kind);

}  // namespace korol
