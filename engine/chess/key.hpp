#pragma once

#include <cstdint>

#include "engine/base/rng.hpp"
#include "engine/chess/square.hpp"

namespace korol {

/// A Zobrist hash.
using Key = std::uint64_t;

inline constexpr auto piece_keys = [] {
    ByColor<ByRole<BySquare<Key>>> keys{};
    Rng rng{0};
    for (auto& side : keys.values) {
        for (auto& role : side.values) {
            for (Key& key : role.values) key = rng.next();
        }
    }
    return keys;
}();

inline constexpr Key black_to_move_key = Rng{1}.next();

constexpr Key piece_key(Piece piece, Square square) { return piece_keys[piece.color][piece.role][square]; }

}  // namespace korol
