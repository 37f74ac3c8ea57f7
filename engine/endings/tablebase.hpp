#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/chess/material.hpp"
#include "engine/chess/position.hpp"

/// Syzygy tables, through Fathom. Its state is global, so this is too.
namespace korol::tablebase {

/// For the side to move. A blessed loss and a cursed win are draws by the fifty-move rule.
enum class Wdl : std::int8_t { loss = -2, blessed_loss, draw, cursed_win, win };

struct MoveVerdict {
    Move move;
    Wdl wdl;
    /// Plies to the next capture or pawn move, with best play. Only a DTZ table knows it.
    std::optional<int> distance;
};

bool is_built_in();

/// An empty path closes all. Nothing is probed until it is trusted. No probe may be running.
void open(const std::string& path);
/// Allows probes with as many men as these endings have. Requires that they are all the open ones with so many, that
/// those with fewer are trusted, and that their files are sound. Probes may be running.
void trust(std::span<const Material> endings);
/// Allows no more probes.
void distrust();
/// How many men the largest trusted table has.
int most_men();

/// As if a capture or a pawn move had just been made.
std::optional<Wdl> probe(const Position& position);

/// Every legal move; or none, if a WDL table is missing.
std::vector<MoveVerdict> judge_moves(const Position& position);

}  // namespace korol::tablebase
