#pragma once

#include "protocol/commands/workspace.hpp"
#include "protocol/formats/variations.hpp"

// The workspace's game as a record: the one that it was read from, and the one to save.

namespace korol {

/// The whole game, wherever the present place is. Requires a playable position.
Record game_record(const Workspace& workspace);
/// In a game against Korol it has the moves so far beside it, as the exports of sites do.
Record position_record(const Workspace& workspace);
/// Of the whole game, as PGN writes it: "1-0", "0-1", "1/2-1/2" or "*".
std::string game_result(const Workspace& workspace);

/// After how many plies the game has left its record for a side line, if it has. An unfinished one may just go on,
/// unless it is under review.
std::optional<std::size_t> fork_of(const Workspace& workspace);
/// The present ply, or the fork if the game has passed that.
std::size_t ply_in_record(const Workspace& workspace);
/// The variations that its record has for the game's moves.
std::vector<Branch> branches_of(const Workspace& workspace);
/// What its record says of the move that has led here, fit to be shown.
std::optional<std::string> last_comment(const Workspace& workspace);

/// As `game_record`, but a side line is a variation, and takes the place of no move.
Record whole_record(const Workspace& workspace);
/// Goes on with other moves from the same start. Where a game is explored, those that it drops stay in its record.
void branch_off(Workspace& workspace, Game game);

/// The game or the position, with a title if there is one.
Record record_to_save(const Workspace& workspace, bool as_game, const std::optional<std::string>& title);
/// A file that holds just that. A PGN has the game, with a side line as a variation, and any other format the position.
Result<std::string> export_text(const Workspace& workspace, const Format& format,
                                const std::optional<std::string>& title, Notes& notes);

}  // namespace korol
