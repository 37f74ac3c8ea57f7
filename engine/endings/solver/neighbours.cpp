#include "engine/endings/solver/neighbours.hpp"

#include <algorithm>

#include "engine/base/small_list.hpp"

namespace korol::endings {

std::span<const KingMoves> king_moves(Square from) {
    static const auto lists = [] {
        BySquare<SmallList<KingMoves, 8>> all;
        for (const Square king : triangle) {
            for (const Square to : king_attacks(king)) {
                const Symmetry symmetry = Symmetry::into_triangle(to);
                KingMoves* const alike = std::ranges::find(all[king], symmetry, &KingMoves::symmetry);
                if (alike == all[king].end()) all[king].push_back({symmetry});
                alike->images |= symmetry(to);
            }
        }
        return all;
    }();
    return {lists[from].begin(), lists[from].end()};
}

}  // namespace korol::endings
