#pragma once

#include "protocol/formats/record.hpp"
#include "protocol/language/language.hpp"
#include "protocol/review/reason.hpp"

// A mistake in a file of positions.

namespace korol {

/// Those that every record has, in their order.
inline constexpr std::array<std::string_view, 9> mistake_keys{"game",   "ply",    "played", "grade",     "kind",
                                                              "motifs", "reason", "line",   "refutation"};

/// Where a mistake was made.
struct PlaceInGames {
    /// From 1.
    std::size_t game;
    std::size_t ply;
    /// The game's tags. The record keeps those that say whose game it was.
    std::span<const Field> tags;
};

Record to_record(const review::Mistake& mistake, PlaceInGames place, Voice voice, const Language& language);
/// Just those that `read_mistake` needs.
std::vector<Field> fields_of(const review::Mistake& mistake);

bool holds_mistake(const Record& record);
/// Its reason is made afresh, of what a replay of its lines bears out.
Result<review::Mistake> read_mistake(const Record& record, const Position& position, endings::Prober& prober);

}  // namespace korol
