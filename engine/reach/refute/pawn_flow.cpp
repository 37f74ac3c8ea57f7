#include "engine/reach/refute/pawn_flow.hpp"

#include <unordered_set>
#include <vector>

namespace korol {
namespace {

/// One side's pawns, at the border between two files.
struct Flow {
    /// How many crossings there are each way.
    int eastward = 0, westward = 0;
    /// What the side may still spend: captures by its pawns, and deaths of them.
    int captures = 0, deaths = 0;
    /// The promotions to bishops that it still owes.
    int dark = 0, light = 0;

    [[nodiscard]] std::uint64_t packed() const {
        return eastward | westward << 4 | captures << 8 | deaths << 12 | dark << 16 | light << 20;
    }
};

/// One way for one side's pawns to get through a file.
struct Passage {
    Flow next;
    int arrivals, deaths;
    bool opens_file;
};

/// Sweeps the files from a to h, and remembers the states from which the rest cannot be done.
class FlowSearch {
public:
    FlowSearch(const Board& board, int& steps) : board_(board), steps_(steps) {}

    bool may_finish(int file, const Flow& white, const Flow& black) {
        if (file == 8) return white.dark + white.light + black.dark + black.light == 0;
        const std::uint64_t state = white.packed() | black.packed() << 24 | std::uint64_t(file) << 48;
        if (failed_.contains(state)) return false;

        const std::vector<Passage> black_passages = passages(Color::black, file, black);
        for (Passage ours : passages(Color::white, file, white)) {
            for (Passage theirs : black_passages) {
                if (--steps_ < 0) return true;
                if (!ours.opens_file && !theirs.opens_file && !is_closed(file)) continue;
                // A pawn that dies on this file may be the victim of one that arrives. If not, it is one victim fewer.
                ours.next.captures = white.captures - std::max(ours.arrivals, theirs.deaths);
                theirs.next.captures = black.captures - std::max(theirs.arrivals, ours.deaths);
                if (ours.next.captures < ours.next.eastward || theirs.next.captures < theirs.next.eastward) continue;
                if (may_finish(file + 1, ours.next, theirs.next)) return true;
            }
        }
        failed_.insert(state);
        return false;
    }

private:
    /// Whether the file's own two pawns can still be facing each other.
    [[nodiscard]] bool is_closed(int file) const {
        const SquareSet white = board_.men(Color::white, Role::pawn) & SquareSet::file(file);
        return white.ahead(Color::white).meets(board_.men(Color::black, Role::pawn));
    }

    /// The cheapest first.
    [[nodiscard]] std::vector<Passage> passages(Color side, int file, const Flow& flow) const {
        const int present = (board_.men(side, Role::pawn) & SquareSet::file(file)).size();
        const int most_crossings = file == 7 ? 0 : flow.captures - flow.eastward;
        const bool promotes_on_dark = dark_squares.contains(relative(side, square_at(file, 7)));
        std::vector<Passage> found;
        for (int crossings = 0; crossings <= most_crossings; ++crossings) {
            for (int eastward = 0; eastward <= crossings; ++eastward) {
                const int westward = crossings - eastward;
                const int arrivals = flow.eastward + westward;
                const int departures = flow.westward + eastward;
                const int gone = 1 + arrivals - departures - present;
                for (int deaths = std::min(gone, flow.deaths); deaths >= 0 && gone <= 8; --deaths) {
                    Flow next{eastward, westward, 0, flow.deaths - deaths, flow.dark, flow.light};
                    int& owed = promotes_on_dark ? next.dark : next.light;
                    owed = std::max(0, owed - (gone - deaths));
                    found.push_back({next, arrivals, deaths, departures + deaths > 0});
                }
            }
        }
        return found;
    }

    const Board& board_;
    int& steps_;
    std::unordered_set<std::uint64_t> failed_;
};

}  // namespace

bool pawn_flow_may_exist(const Board& board, const ByColor<Census>& census, int& steps) {
    // A pawn that died as one is a missing man like any other, wherever it died, so it counts against the victims.
    const auto at_edge = [&](Color side) {
        return Flow{.captures = census[opposite(side)].victims,
                    .deaths = 8 - board.men(side, Role::pawn).size() - census[side].promotions,
                    .dark = census[side].dark_bishops,
                    .light = census[side].light_bishops};
    };
    return FlowSearch{board, steps}.may_finish(0, at_edge(Color::white), at_edge(Color::black));
}

}  // namespace korol
