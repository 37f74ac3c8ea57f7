#include "engine/search/hash_table.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <limits>
#include <new>
#include <utility>

#include "engine/base/parallel.hpp"
#include "engine/search/parameters.hpp"

namespace korol {
namespace {

/// A mate is stored as its distance from the position, and used as its distance from the root.
Score mate_adjusted(Score score, Ply plies) {
    if (score == no_score || !is_decisive(score)) return score;
    return score > 0 ? score + plies : score - plies;
}

}  // namespace

/// One machine word, so that no thread ever reads half of another's write. All zeros is an empty slot.
struct HashTable::PackedEntry {
    Move move;
    std::int16_t score, evaluation;
    std::uint8_t draft;  // The depth plus 2.
    std::uint8_t flags;

    [[nodiscard]] int generation() const { return flags >> 3; }
};

HashTable::HashTable(std::size_t megabytes) : buckets_(megabytes << 20) {
    static_assert(sizeof(PackedEntry) == sizeof(std::uint64_t) && sizeof(Bucket) == 32);
}

bool HashTable::resize(std::size_t megabytes) {
    assert(megabytes > 0);
    try {
        buckets_ = ZeroedArray<Bucket>{megabytes << 20};
    } catch (const std::bad_alloc&) {
        return false;
    }
    generation_ = 0;
    return true;
}

void HashTable::clear() {
    std::ranges::fill(buckets_.values(), Bucket{});
    generation_ = 0;
}

HashEntry HashTable::probe(Key key, Ply ply) const {
    Bucket& home = bucket(key);
    for (std::size_t slot = 0; slot < home.entries.size(); ++slot) {
        if (load_relaxed(home.checks[slot]) != static_cast<std::uint16_t>(key)) continue;
        const auto entry = std::bit_cast<PackedEntry>(load_relaxed(home.entries[slot]));
        if (entry.draft == 0) continue;
        return {.move = entry.move,
                .score = mate_adjusted(entry.score, -ply),
                .evaluation = entry.evaluation,
                .depth = entry.draft - 2,
                .bound = static_cast<Bound>(entry.flags & 3),
                .was_pv = (entry.flags & 4) != 0};
    }
    return {};
}

void HashTable::store(Key key, Ply ply, HashEntry fresh) {
    Bucket& home = bucket(key);
    const auto check = static_cast<std::uint16_t>(key);
    const int draft = fresh.depth + 2;
    // Each must survive the packing, and a draft of zero would read as an empty slot.
    assert(draft > 0 && std::in_range<std::uint8_t>(draft));
    assert(std::in_range<std::int16_t>(fresh.evaluation));
    assert(fresh.score == no_score || std::abs(mate_adjusted(fresh.score, ply)) <= mate_score);
    assert((fresh.bound == Bound::none) == (fresh.score == no_score));

    std::size_t victim = 0;
    int least_worth = std::numeric_limits<int>::max();
    for (std::size_t slot = 0; slot < home.entries.size(); ++slot) {
        const auto old = std::bit_cast<PackedEntry>(load_relaxed(home.entries[slot]));
        const int age = (generations + generation_ - old.generation()) % generations;
        if (load_relaxed(home.checks[slot]) == check) {
            const Depth margin = parameters::hash_keep_margin + parameters::hash_keep_pv_margin * int{fresh.was_pv};
            if (fresh.bound != Bound::exact && age == 0 && draft + margin <= old.draft) return;
            if (!fresh.move) fresh.move = old.move;
            victim = slot;
            break;
        }
        const int worth =
            old.draft == 0 ? std::numeric_limits<int>::min() : old.draft - parameters::hash_depth_per_age * age;
        if (worth < least_worth) {
            least_worth = worth;
            victim = slot;
        }
    }

    const PackedEntry entry{
        .move = fresh.move,
        .score = static_cast<std::int16_t>(mate_adjusted(fresh.score, ply)),
        .evaluation = static_cast<std::int16_t>(fresh.evaluation),
        .draft = static_cast<std::uint8_t>(draft),
        .flags = static_cast<std::uint8_t>(generation_ << 3 | int{fresh.was_pv} << 2 | static_cast<int>(fresh.bound))};
    store_relaxed(home.checks[victim], check);
    store_relaxed(home.entries[victim], std::bit_cast<std::uint64_t>(entry));
}

int HashTable::fullness() const {
    int used = 0;
    for (Bucket& sample : buckets_.values().first(1000)) {
        for (std::uint64_t& word : sample.entries) {
            const auto entry = std::bit_cast<PackedEntry>(load_relaxed(word));
            used += int{entry.draft != 0 && entry.generation() == generation_};
        }
    }
    return used / 3;
}

}  // namespace korol
