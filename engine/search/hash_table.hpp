#pragma once

#include <array>
#include <cstdint>

#include "engine/base/zeroed_array.hpp"
#include "engine/chess/key.hpp"
#include "engine/chess/move.hpp"
#include "engine/search/score.hpp"

namespace korol {

enum class Bound : std::uint8_t { none, lower, upper, exact };

/// What an earlier search learnt about a position. Two positions can share an entry, so check the move before use.
struct HashEntry {
    Move move = Move::none();
    Score score = no_score;
    Score evaluation = no_score;
    Depth depth = -1;
    Bound bound = Bound::none;
    bool was_pv = false;

    [[nodiscard]] bool is_lower_bound() const { return bound == Bound::lower || bound == Bound::exact; }
    [[nodiscard]] bool is_upper_bound() const { return bound == Bound::upper || bound == Bound::exact; }
    /// Whether the true score is known to lie on the same side of `threshold` as this one.
    [[nodiscard]] bool settles(Score threshold) const {
        return score >= threshold ? is_lower_bound() : is_upper_bound();
    }
};

/// The transposition table. All threads share it, without locks.
class HashTable {
public:
    static constexpr std::size_t default_megabytes = 16;

    explicit HashTable(std::size_t megabytes = default_megabytes);

    /// Empties the table. If there is not enough memory, returns false and keeps the old size.
    bool resize(std::size_t megabytes);
    void clear();
    void begin_search() { generation_ = (generation_ + 1) % generations; }

    void prefetch(Key key) const { __builtin_prefetch(&bucket(key)); }
    [[nodiscard]] HashEntry probe(Key key, Ply ply) const;
    void store(Key key, Ply ply, HashEntry fresh);

    /// In thousandths.
    [[nodiscard]] int fullness() const;

private:
    static constexpr int generations = 32;

    struct PackedEntry;
    struct alignas(32) Bucket {
        std::array<std::uint64_t, 3> entries;
        std::array<std::uint16_t, 3> checks;
    };

    [[nodiscard]] Bucket& bucket(Key key) const { return at_hash(buckets_.values(), key); }

    ZeroedArray<Bucket> buckets_;
    int generation_ = 0;
};

}  // namespace korol
