#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/base/parallel.hpp"
#include "engine/base/zeroed_array.hpp"
#include "engine/chess/position.hpp"

namespace korol {

/// A count stops here, and then says only that there are at least so many. That leaves room to add any position's
/// counts from the table without a check.
inline constexpr std::uint64_t too_many_leaves = 18'446'000'000'000'000'000U;

constexpr std::uint64_t add_leaves(std::uint64_t leaves, std::uint64_t more) {
    return leaves >= too_many_leaves || more >= too_many_leaves - leaves ? too_many_leaves : leaves + more;
}

/// Remembers the leaves below positions. All threads share it, without locks.
///
/// A search shrugs off a false hit, but a count is ruined by one, and a deep count probes 10^12 times. So an entry is
/// checked by 88 bits, none of which chose its bucket.
class PerftTable {
public:
    /// Two independent hashes of a position and a depth.
    struct WideKey {
        Key low, high;
    };

    /// Throws `std::bad_alloc`.
    explicit PerftTable(std::size_t megabytes);

    /// Entries that are strewn over more memory than they need cost page faults and cache misses, so the table starts
    /// with a part of its memory. This widens the part, as far as it can, and then what was stored is out of reach.
    /// Requires that no thread is counting.
    void reserve(double entries);

    void prefetch(WideKey key) const { __builtin_prefetch(&bucket_of(key)); }

    /// 0 if it is unknown: a tree without leaves is soon counted again.
    [[nodiscard]] std::uint64_t probe(WideKey key) const {
        // No branch: nothing predicts which slot will match.
        std::uint64_t leaves = 0;
#pragma GCC unroll 4
        for (Slot& slot : bucket_of(key).slots) {
            const std::uint64_t data = load_relaxed(slot.data);
            const std::uint64_t misfit =
                (load_relaxed(slot.check) ^ data ^ key.high) | ((data & ~count_mask) ^ key.low << count_bits);
            leaves |= data & -std::uint64_t{misfit == 0};
        }
        return leaves & count_mask;
    }

    void store(WideKey key, std::uint64_t leaves) {
        if (leaves > count_mask) return;
        Slot& victim = victim_for(key);
        const std::uint64_t data = key.low << count_bits | leaves;
        store_relaxed(victim.check, key.high ^ data);
        store_relaxed(victim.data, data);
    }

private:
    /// A slot's data is the count, below 24 bits of the low key. Larger counts are few, and are not kept.
    static constexpr int count_bits = 40;
    static constexpr std::uint64_t count_mask = (std::uint64_t{1} << count_bits) - 1;

    /// `check` is the high key xor `data`, so an entry that two threads have torn matches nothing.
    struct Slot {
        std::uint64_t check, data;
    };
    struct alignas(64) Bucket {
        std::array<Slot, 4> slots;
    };

    [[nodiscard]] Bucket& bucket_of(WideKey key) const { return at_hash(in_use_, key.low); }

    /// The smallest tree is the cheapest to count again. Among trees of a like size, the key picks, so that old ones
    /// make way for recent ones.
    [[nodiscard]] Slot& victim_for(WideKey key) const {
        constexpr std::uint64_t like_size = 4096;
        auto& slots = bucket_of(key).slots;
        std::uint64_t least = ~std::uint64_t{0};
#pragma GCC unroll 4
        for (std::size_t step = 0; step < slots.size(); ++step) {
            const std::uint64_t leaves = load_relaxed(slots[(key.high + step) % slots.size()].data) & count_mask;
            least = std::min(least, (leaves + like_size - 1) / like_size * slots.size() + step);
        }
        return slots[(key.high + least) % slots.size()];
    }

    ZeroedArray<Bucket> buckets_;
    std::span<Bucket> in_use_;
};

}  // namespace korol
