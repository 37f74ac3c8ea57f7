#include "engine/search/hash_table.hpp"

#include <algorithm>
#include <cassert>
#include <new>

namespace korol {

HashTable::HashTable(std::size_t megabytes) : buckets_(megabytes << 20) {
    static_assert(sizeof(PackedEntry) == sizeof(std::uint64_t) && sizeof(Bucket) == 32);
    prefer_huge_pages(std::as_writable_bytes(buckets_.values()));
}

bool HashTable::resize(std::size_t megabytes) {
    assert(megabytes > 0);
    try {
        *this = HashTable{megabytes};
    } catch (const std::bad_alloc&) {
        return false;
    }
    return true;
}

void HashTable::clear() {
    std::ranges::fill(buckets_.values(), Bucket{});
    generation_ = 0;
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
