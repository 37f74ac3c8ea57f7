#pragma once

#include <numeric>

#include "engine/chess/board.hpp"

namespace korol {

/// How many of each man each side has.
using Material = ByColor<ByRole<int>>;

inline Material material_of(const Board& board) {
    Material material{};
    for (const Square square : board.occupied()) ++material[board.color_on(square)][board.role_on(square)];
    return material;
}

inline Material with_colors_swapped(const Material& material) {
    return {material[Color::black], material[Color::white]};
}

inline int count_men(const ByRole<int>& army) { return std::accumulate(army.begin(), army.end(), 0); }
inline int count_men(const Material& material) {
    return count_men(material[Color::white]) + count_men(material[Color::black]);
}

/// In points. It is negative for the side that is behind.
inline int material_lead(const Board& board, Color side, const ByRole<int>& prices = points) {
    int lead = 0;
    for (const Role role : roles)
        lead += prices[role] * (board.men(side, role).size() - board.men(opposite(side), role).size());
    return lead;
}

/// How many pieces there are beyond a standard set.
inline int extra_pieces(const ByRole<int>& army) {
    int extra = 0;
    for (const Role role : promotion_roles) extra += std::max(0, army[role] - standard_set[role]);
    return extra;
}
inline bool has_extra_pieces(const Material& material) {
    return extra_pieces(material[Color::white]) + extra_pieces(material[Color::black]) > 0;
}

}  // namespace korol
