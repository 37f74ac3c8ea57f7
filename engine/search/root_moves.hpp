#pragma once

#include <optional>
#include <vector>

#include "engine/chess/game.hpp"
#include "engine/endings/prober.hpp"
#include "engine/search/limits.hpp"
#include "engine/search/skill.hpp"

namespace korol {

/// A principal variation: a move, the play that is expected after it, and its score.
struct Line {
    std::vector<Move> moves;
    Score score = draw_score;
    Depth depth = 0;
    Ply selective_depth = 0;
    /// The search was cut short when it knew only that the line is at least this good.
    bool is_lower_bound = false;
    /// By the rules or the tablebases, and not just by an even score.
    bool is_certain_draw = false;

    [[nodiscard]] Wdl wdl() const { return is_certain_draw ? Wdl{0, 1000, 0} : wdl_of(score); }
};

struct RootMove {
    Line line;
    std::uint64_t nodes = 0;
    /// From the tablebases or a handicap. A move is only ever compared with those of its own rank.
    int rank = 0;
    std::optional<Score> known_score;
    /// What a solved ending allows at best, whatever the rules of drawing add.
    Score ceiling = mate_score;
    /// It wins, but no table says how, so the search must probe its way.
    bool needs_probes = false;

    [[nodiscard]] Move move() const { return line.moves.front(); }
    /// A solved ending has its mate, so there is nothing to search.
    [[nodiscard]] bool is_solved() const { return known_score && is_mate(*known_score); }
};

/// The moves to choose from, the highest rank first. Solved endings rank them if there is a prober, or else Syzygy
/// tables. Under a handicap, those that come to mind rank above the rest.
std::vector<RootMove> list_root_moves(const Game& game, const Limits& limits, const Skill& skill,
                                      endings::Prober* prober);

/// The line as a player should see it: it ends where the game would, and has the tablebases' verdict. With a prober,
/// it goes on to the mate.
Line presented(const RootMove& root_move, Game game, endings::Prober* prober);

}  // namespace korol
