#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <span>

namespace korol {

/// A hint to the system, for memory that is soon touched all over.
void prefer_huge_pages(std::span<std::byte> memory);

/// Hands back what has been freed in small pieces. Otherwise each thread's heap would stay at its largest.
void release_freed_memory();

/// The one that the upper half of a hash picks.
template <class Value>
Value& at_hash(std::span<Value> values, std::uint64_t hash) {
    return values[((hash >> 32) * values.size()) >> 32];
}

/// The memory of a large table, whose empty entry is all zeros. It costs nothing until it is touched.
template <class Value>
class ZeroedArray {
public:
    /// Throws `std::bad_alloc`.
    explicit ZeroedArray(std::size_t bytes) {
        std::size_t space = bytes + alignof(Value);
        void* start = std::calloc(space, 1);
        if (start == nullptr) throw std::bad_alloc{};
        memory_.reset(start);
        values_ = {static_cast<Value*>(std::align(alignof(Value), bytes, start, space)), bytes / sizeof(Value)};
    }

    [[nodiscard]] std::span<Value> values() const { return values_; }

private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    std::unique_ptr<void, Free> memory_;
    std::span<Value> values_;
};

}  // namespace korol
