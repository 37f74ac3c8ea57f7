#pragma once

#include "engine/chess/position.hpp"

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

}  // namespace korol
