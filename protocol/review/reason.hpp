#pragma once

#include "engine/review/mistake.hpp"
#include "protocol/reports/answer.hpp"

// What is said and shown of a mistake.

namespace korol {

inline constexpr review::ByGrade<std::string_view> grade_names{"inaccuracy", "mistake", "blunder"};
inline constexpr review::ByGrade<std::string_view> grade_signs{"?!", "?", "??"};
inline constexpr EnumArray<review::Kind, std::string_view, review::kind_count> kind_names{
    "allows-mate", "misses-mate", "loses-material", "misses-material", "loses-win", "loses-draw", "other"};

// As a person reads them.
const Phrase<>& grade_title(review::Grade grade);
const Phrase<>& kind_title(review::Kind kind);
Message grade_counts(const review::ByGrade<int>& counts);

/// Whom a reason speaks of: "White had", or "You had".
enum class Voice : std::uint8_t { of_side, to_player };
/// A review of one side is for that player.
inline Voice voice_for(const ByColor<bool>& sides) {
    return sides[Color::white] && sides[Color::black] ? Voice::of_side : Voice::to_player;
}

/// What is wrong with the move itself, if a line shows it. That gives no better move away.
std::optional<Message> what_it_allows(const review::Mistake& mistake, Notation notation);
/// One or two sentences.
Messages reason_for(const review::Mistake& mistake, Voice voice, Notation notation = Notation::san);
/// "12. Nd5??".
MoveText signed_move(const review::Mistake& mistake, Notation notation = Notation::san);

/// The position before it, from the mover's side, with the move, the better one, and what either leads to.
Figure to_figure(const review::Mistake& mistake);

}  // namespace korol
