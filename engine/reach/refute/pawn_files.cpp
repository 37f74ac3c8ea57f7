#include "engine/reach/refute/pawn_files.hpp"

#include "engine/base/small_list.hpp"

namespace korol {
namespace {

class HomeFileMatcher {
public:
    HomeFileMatcher(SquareSet pawns, Color side) {
        // The least advanced have the least choice, so they go first.
        for (int rank = 1; rank < 7; ++rank) {
            for (const Square pawn : pawns& SquareSet::rank(side, rank)) pawns_.push_back(relative(side, pawn));
        }
    }

    bool fits(std::size_t next, unsigned used, int captures) {
        if (next == pawns_.size()) return true;
        if (captures < failed_below_[used]) return false;
        const Square pawn = pawns_[next];
        for (int steps = 0; steps <= std::min(captures, rank_of(pawn) - 1); ++steps) {
            for (const int home : {file_of(pawn) - steps, file_of(pawn) + steps}) {
                if (home < 0 || home > 7 || ((used >> home) & 1) != 0) continue;
                if (fits(next + 1, used | 1U << home, captures - steps)) return true;
            }
        }
        failed_below_[used] = static_cast<std::uint8_t>(captures + 1);
        return false;
    }

private:
    SmallList<Square, 8> pawns_;
    std::array<std::uint8_t, 256> failed_below_{};
};

}  // namespace

bool pawns_fit_home_files(SquareSet pawns, Color side, int captures) {
    assert(pawns.size() <= 8 && !pawns.meets(back_ranks));
    return captures >= 0 && HomeFileMatcher{pawns, side}.fits(0, 0, captures);
}

}  // namespace korol
