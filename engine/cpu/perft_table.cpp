#include "engine/cpu/perft_table.hpp"

#include <algorithm>

#include "engine/base/parallel.hpp"

namespace korol {
namespace {

/// A slot's data is the count, below 24 bits of the low key. Larger counts are few, and are not kept.
constexpr int count_bits = 40;
constexpr std::uint64_t count_mask = (std::uint64_t{1} << count_bits) - 1;
/// So many fit a processor's last cache.
constexpr double fewest_entries = 1 << 20;

}  // namespace

PerftTable::PerftTable(std::size_t megabytes) : buckets_(megabytes) {
    prefer_huge_pages(std::as_writable_bytes(buckets_.values()));
    reserve(fewest_entries);
}

void PerftTable::reserve(double entries) {
    const std::span<Bucket> all = buckets_.values();
    const double wanted = std::min(entries * sizeof(Slot) / sizeof(Bucket), static_cast<double>(all.size()));
    in_use_ = all.first(std::max(in_use_.size(), static_cast<std::size_t>(wanted)));
}

PerftTable::WideKey PerftTable::key_of(const Position& position, int depth) {
    const Key low = position.key() ^ scramble(depth);
    const Board& board = position.board();
    // These four sets tell every man. Each is scrambled by itself, so that the processor does them side by side.
    const auto part = [](SquareSet men, std::uint64_t salt) { return scramble(men.bits() + scramble(salt)); };
    const SquareSet kings = board.men(Role::king);
    const Key high = low + part(board.men(Color::white), 1) +
                     part(board.diagonal_sliders() | board.men(Role::pawn), 2) +
                     part(board.straight_sliders() | board.men(Role::pawn) | kings, 3) +
                     part(board.men(Role::knight) | board.men(Role::pawn) | kings, 4);
    return {low, high};
}

std::optional<std::uint64_t> PerftTable::probe(WideKey key) const {
    for (Slot& slot : bucket_of(key).slots) {
        const std::uint64_t data = load_relaxed(slot.data);
        if ((load_relaxed(slot.check) ^ data) == key.high && (data & ~count_mask) == key.low << count_bits)
            return data & count_mask;
    }
    return std::nullopt;
}

void PerftTable::store(WideKey key, std::uint64_t leaves) {
    if (leaves > count_mask) return;
    // The smallest count is the cheapest to make again.
    auto& slots = bucket_of(key).slots;
    Slot& victim =
        *std::ranges::min_element(slots, {}, [](Slot& slot) { return load_relaxed(slot.data) & count_mask; });
    const std::uint64_t data = key.low << count_bits | leaves;
    store_relaxed(victim.check, key.high ^ data);
    store_relaxed(victim.data, data);
}

}  // namespace korol
