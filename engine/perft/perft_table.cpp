#include "engine/perft/perft_table.hpp"

#include <algorithm>

namespace korol {
namespace {

/// So many fit a processor's last cache.
constexpr double fewest_entries = 1 << 20;

}  // namespace

PerftTable::PerftTable(std::size_t megabytes) : buckets_(megabytes << 20) {
    prefer_huge_pages(std::as_writable_bytes(buckets_.values()));
    reserve(fewest_entries);
}

void PerftTable::reserve(double entries) {
    const std::span<Bucket> all = buckets_.values();
    const double wanted = std::min(entries * sizeof(Slot) / sizeof(Bucket), static_cast<double>(all.size()));
    in_use_ = all.first(std::max(in_use_.size(), static_cast<std::size_t>(wanted)));
}

}  // namespace korol
