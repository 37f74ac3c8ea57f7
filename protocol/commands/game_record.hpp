#pragma once

#include "protocol/commands/workspace.hpp"

// The workspace as something to save.

namespace korol {

/// The whole game, wherever the present place is. Requires a playable position.
Record game_record(const Workspace& workspace);
/// In a game against Korol it has the moves so far beside it, as the exports of sites do.
Record position_record(const Workspace& workspace);
/// Of the whole game, as PGN writes it: "1-0", "0-1", "1/2-1/2" or "*".
std::string game_result(const Workspace& workspace);

}  // namespace korol
