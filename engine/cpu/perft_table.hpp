#pragma once

#include <array>
#include <optional>

#include "engine/base/zeroed_array.hpp"
#include "engine/chess/position.hpp"

namespace korol {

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

    static WideKey key_of(const Position& position, int depth);

    void prefetch(WideKey key) const { __builtin_prefetch(&bucket_of(key)); }
    [[nodiscard]] std::optional<std::uint64_t> probe(WideKey key) const;
    void store(WideKey key, std::uint64_t leaves);

private:
    /// `check` is the high key xor `data`, so an entry that two threads have torn matches nothing.
    struct Slot {
        std::uint64_t check, data;
    };
    struct alignas(64) Bucket {
        std::array<Slot, 4> slots;
    };

    [[nodiscard]] Bucket& bucket_of(WideKey key) const { return at_hash(in_use_, key.low); }

    ZeroedArray<Bucket> buckets_;
    std::span<Bucket> in_use_;
};

}  // namespace korol
