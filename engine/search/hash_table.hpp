#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <utility>

#include "engine/base/parallel.hpp"
#include "engine/base/zeroed_array.hpp"
#include "engine/chess/key.hpp"
#include "engine/chess/move.hpp"
#include "engine/search/parameters.hpp"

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

    /// One machine word, so that no thread ever reads half of another's write. All zeros is an empty slot.
    struct PackedEntry {
        Move move;
        std::int16_t score, evaluation;
        std::uint8_t draft;  // The depth plus 2.
        std::uint8_t flags;

        [[nodiscard]] int generation() const { return flags >> 3; }
    };

    struct alignas(32) Bucket {
        std::array<std::uint64_t, 3> entries;
        std::array<std::uint16_t, 3> checks;

        /// A bit for each slot that seems to be this position's. Which one that is, no processor can predict.
        unsigned matches(Key key) {
            unsigned found = 0;
            for (std::size_t slot = 0; slot < checks.size(); ++slot)
                found |= unsigned{load_relaxed(checks[slot]) == static_cast<std::uint16_t>(key)} << slot;
            return found;
        }
    };

    /// A mate is stored as its distance from the position, and used as its distance from the root.
    static Score mate_adjusted(Score score, Ply plies) {
        if (score == no_score || !is_decisive(score)) return score;
        return score > 0 ? score + plies : score - plies;
    }

    [[nodiscard]] Bucket& bucket(Key key) const { return at_hash(buckets_.values(), key); }

    ZeroedArray<Bucket> buckets_;
    int generation_ = 0;
};

inline HashEntry HashTable::probe(Key key, Ply ply) const {
    Bucket& home = bucket(key);
    const unsigned matches = home.matches(key);
    if (matches == 0) return {};
    const auto entry = std::bit_cast<PackedEntry>(load_relaxed(home.entries[std::countr_zero(matches)]));
    if (entry.draft == 0) return {};
    return {.move = entry.move,
            .score = mate_adjusted(entry.score, -ply),
            .evaluation = entry.evaluation,
            .depth = entry.draft - 2,
            .bound = static_cast<Bound>(entry.flags & 3),
            .was_pv = (entry.flags & 4) != 0};
}

inline void HashTable::store(Key key, Ply ply, HashEntry fresh) {
    Bucket& home = bucket(key);
    const int draft = fresh.depth + 2;
    // Each must survive the packing, and a draft of zero would read as an empty slot.
    assert(draft > 0 && std::in_range<std::uint8_t>(draft));
    assert(std::in_range<std::int16_t>(fresh.evaluation));
    assert(fresh.score == no_score || std::abs(mate_adjusted(fresh.score, ply)) <= mate_score);
    assert((fresh.bound == Bound::none) == (fresh.score == no_score));

    const auto entry_in = [&](unsigned slot) { return std::bit_cast<PackedEntry>(load_relaxed(home.entries[slot])); };
    const auto age_of = [&](PackedEntry old) { return (generation_ - old.generation()) & (generations - 1); };
    unsigned victim = 0;
    if (const unsigned matches = home.matches(key); matches != 0) {
        victim = std::countr_zero(matches);
        const PackedEntry old = entry_in(victim);
        const Depth margin = parameters::hash_keep_margin + parameters::hash_keep_pv_margin * int{fresh.was_pv};
        if (fresh.bound != Bound::exact && age_of(old) == 0 && draft + margin <= old.draft) return;
        if (!fresh.move) fresh.move = old.move;
    } else {
        // With the slot in its lowest bits, the least worth tells its own place.
        const auto worth = [&](unsigned slot) {
            const PackedEntry old = entry_in(slot);
            const int youth = parameters::hash_depth_per_age * (generations - age_of(old));
            return 4 * static_cast<unsigned>(int{old.draft != 0} * (old.draft + youth)) + slot;
        };
        victim = std::min({worth(0), worth(1), worth(2)}) % 4;
    }

    const PackedEntry entry{
        .move = fresh.move,
        .score = static_cast<std::int16_t>(mate_adjusted(fresh.score, ply)),
        .evaluation = static_cast<std::int16_t>(fresh.evaluation),
        .draft = static_cast<std::uint8_t>(draft),
        .flags = static_cast<std::uint8_t>(generation_ << 3 | int{fresh.was_pv} << 2 | static_cast<int>(fresh.bound))};
    store_relaxed(home.checks[victim], static_cast<std::uint16_t>(key));
    store_relaxed(home.entries[victim], std::bit_cast<std::uint64_t>(entry));
}

}  // namespace korol
