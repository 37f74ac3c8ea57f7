#include "engine/reach/refute/pawn_files.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/base/small_list.hpp"

namespace korol {
namespace {

/// Backtracks over the pawns, giving each in turn a home file that is still free.
class HomeFileMatcher {
public:
    HomeFileMatcher(SquareSet pawns, Color side) {
        // The least advanced have the least choice, so they go first.
        for (int rank = 1; rank < 7; ++rank) {
            for (const Square pawn : SquareSet::rank(side, rank) & pawns) pawns_.push_back(relative(side, pawn));
        }
    }

    /// Whether the pawns from `next` on fit the files that have no bit in `used`, with so many captures left.
    bool fits(std::size_t next, unsigned used, int captures) {
        if (next == pawns_.size()) return true;
        if (captures < captures_needed_[used]) return false;
        const Square pawn = pawns_[next];
        const int ranks_advanced = rank_of(pawn) - 1;
        const auto fits_from = [&](int home) {
            if (home < 0 || home > 7 || ((used >> home) & 1) != 0) return false;
            return fits(next + 1, used | 1U << home, captures - std::abs(home - file_of(pawn)));
        };
        if (fits_from(file_of(pawn))) return true;
        for (int steps = 1; steps <= std::min(captures, ranks_advanced); ++steps) {
            if (fits_from(file_of(pawn) - steps) || fits_from(file_of(pawn) + steps)) return true;
        }
        captures_needed_[used] = static_cast<std::uint8_t>(captures + 1);
        return false;
    }

private:
    SmallList<Square, 8> pawns_;
    /// For each set of used files, a lower bound that failures have shown. The set's size tells which pawn is next.
    std::array<std::uint8_t, 256> captures_needed_{};
};

}  // namespace

bool pawns_fit_home_files(SquareSet pawns, Color side, int captures) {
    assert(pawns.size() <= 8 && !pawns.meets(back_ranks));
    return captures >= 0 && HomeFileMatcher{pawns, side}.fits(0, 0, captures);
}

}  // namespace korol
