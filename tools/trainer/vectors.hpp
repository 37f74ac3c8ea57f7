#pragma once

#include <array>

namespace korol::trainer {

/// The units of a layer, or a weight for each.
template <std::size_t Size>
struct alignas(64) Floats : std::array<float, Size> {};

/// Adds a multiple of one row to another. Most of a fit's time goes here, and left to itself, GCC would fuse two calls
/// into one scalar loop.
template <class Row>
void add(Row& sums, const Row& more, float times = 1) {
    using Vector = float __attribute__((vector_size(64)));
    static_assert(alignof(Row) == sizeof(Vector));
    for (std::size_t i = 0; i < sizeof(Row) / sizeof(Vector); ++i)
        reinterpret_cast<Vector*>(sums.data())[i] += times * reinterpret_cast<const Vector*>(more.data())[i];
}

}  // namespace korol::trainer
