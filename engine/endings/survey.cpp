#include "engine/endings/survey.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "engine/base/parallel.hpp"
#include "engine/chess/game.hpp"

namespace korol::endings {
namespace {

/// Adds men in the order of their worth, so that each army is made once.
void list_armies(ByRole<int> army, int room, Role strongest, std::vector<ByRole<int>>& armies) {
    armies.push_back(army);
    for (const Role role : roles) {
        if (room == 0 || role > strongest) break;
        ++army[role];
        list_armies(army, room - 1, role, armies);
        --army[role];
    }
}

auto strength_of(const ByRole<int>& army) {
    return std::tuple{count_men(army), army[Role::queen], army[Role::rook], army[Role::bishop], army[Role::knight]};
}

Diagram diagram_of(const LongestWin& win, Color winner) {
    const auto owner = [&](Color side) { return side == Color::white ? winner : opposite(winner); };
    Diagram diagram{.turn = winner};
    diagram.board.put(relative(winner, win.setup.king), {winner, Role::king});
    diagram.board.put(relative(winner, win.black_king), {opposite(winner), Role::king});
    for (const Man& man : win.setup.men())
        diagram.board.put(relative(winner, man.square), {owner(man.piece.color), man.piece.role});
    return diagram;
}

/// Looking through a table shows up any damage, and then it is solved again.
std::optional<std::vector<LongestWin>> solve_and_survey(const std::vector<TableId>& ids, Tables& tables,
                                                        const Watch& watch) {
    std::vector<LongestWin> longest(ids.size());
    std::vector<std::size_t> open(ids.size());
    std::iota(open.begin(), open.end(), 0);
    for (;;) {
        std::vector<std::optional<LongestWin>> found(open.size());
        for_each_index(open.size(), tables.threads(),
                       [&](std::size_t at) { found[at] = tables.longest_win(ids[open[at]]); });
        std::vector<TableId> unsolved;
        for (std::size_t at = 0; at < found.size(); ++at) {
            if (found[at]) {
                longest[open[at]] = *found[at];
            } else {
                open[unsolved.size()] = open[at];
                unsolved.push_back(ids[open[at]]);
            }
        }
        open.resize(unsolved.size());
        if (open.empty()) return longest;
        if (!tables.solve(unsolved, watch, tables.threads())) return std::nullopt;
    }
}

}  // namespace

std::vector<Material> all_endings(int men) {
    std::vector<ByRole<int>> armies;
    list_armies({0, 0, 0, 0, 0, 1}, men - 2, Role::queen, armies);
    std::ranges::sort(armies, std::greater{}, strength_of);

    std::vector<Material> endings;
    for (auto white = armies.begin(); white != armies.end(); ++white) {
        for (auto black = white; black != armies.end(); ++black) {
            const int count = count_men(*white) + count_men(*black);
            if (count > 2 && count <= men) endings.push_back({*white, *black});
        }
    }
    std::ranges::stable_sort(endings, {}, [](const Material& ending) {
        return std::pair{count_men(ending), ending[Color::white][Role::pawn] + ending[Color::black][Role::pawn]};
    });
    return endings;
}

std::optional<LongestMate> solve_ending(const Material& ending, Tables& tables, const Watch& watch, bool with_zeroing) {
    const std::vector<TableId> ids = tables_of(ending);
    const auto wins = solve_and_survey(ids, tables, watch);
    if (!wins) return std::nullopt;

    LongestMate longest;
    std::vector<TableId> slow;
    for (std::size_t number = 0; number < ids.size(); ++number) {
        const LongestWin& win = (*wins)[number];
        if (with_zeroing && win.plies > fifty_move_plies) slow.push_back({ids[number].model, Metric::zeroing});
        if (const int moves = (win.plies + 1) / 2; moves > longest.moves)
            longest = {moves, diagram_of(win, win.setup.material() == ending ? Color::white : Color::black)};
    }
    if (!solve_and_survey(slow, tables, watch)) return std::nullopt;
    return longest;
}

}  // namespace korol::endings
