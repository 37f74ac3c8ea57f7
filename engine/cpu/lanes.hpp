#pragma once

// Part of a kernel.cpp, which must have included these already: several bitboards side by side in one register.

#include <cstddef>
#include <cstdint>

#include "engine/cpu/target.hpp"

namespace korol {
namespace {

constexpr std::size_t lane_count = KOROL_LANES;
using Lanes = std::uint64_t __attribute__((vector_size(8 * lane_count)));

/// All ones in each lane that holds nothing.
Lanes where_empty(Lanes sets) {
#if KOROL_LANES == 2
    // SSE2 compares only half lanes.
    using Halves = std::int32_t __attribute__((vector_size(sizeof(Lanes))));
    const Halves empty = reinterpret_cast<Halves>(sets) == 0;
    return reinterpret_cast<Lanes>(empty & __builtin_shufflevector(empty, empty, 1, 0, 3, 2));
#else
    return reinterpret_cast<Lanes>(sets == 0);
#endif
}

/// In each lane the value, if the test holds something there, and otherwise nothing.
Lanes if_any(Lanes test, Lanes value) { return value & ~where_empty(test); }
Lanes if_none(Lanes test, Lanes value) { return value & where_empty(test); }

/// Whether some lane holds something.
bool any(Lanes sets) {
#if defined(KOROL_AVX512)
    return _mm512_test_epi64_mask(reinterpret_cast<__m512i>(sets), reinterpret_cast<__m512i>(sets)) != 0;
#elif defined(KOROL_AVX2)
    return _mm256_testz_si256(reinterpret_cast<__m256i>(sets), reinterpret_cast<__m256i>(sets)) == 0;
#else
    std::uint64_t all = 0;
    for (std::size_t lane = 0; lane < lane_count; ++lane) all |= sets[lane];
    return all != 0;
#endif
}

/// A bit for each byte that has this value.
[[maybe_unused]] std::uint64_t equal_bytes(Lanes bytes, std::uint8_t value) {
#if defined(KOROL_AVX512)
    return _mm512_cmpeq_epi8_mask(reinterpret_cast<__m512i>(bytes), _mm512_set1_epi8(static_cast<char>(value)));
#elif defined(KOROL_AVX2)
    const __m256i equal =
        _mm256_cmpeq_epi8(reinterpret_cast<__m256i>(bytes), _mm256_set1_epi8(static_cast<char>(value)));
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(equal));
#else
    using Bytes = std::uint8_t __attribute__((vector_size(sizeof(Lanes))));
    const Lanes equal = reinterpret_cast<Lanes>(reinterpret_cast<Bytes>(bytes) == value) & 0x8080808080808080;
    std::uint64_t bits = 0;
    // The product gathers one bit of each byte into the top byte.
    for (std::size_t lane = 0; lane < lane_count; ++lane) bits |= equal[lane] * 0x0002040810204081 >> 56 << 8 * lane;
    return bits;
#endif
}

template <int Bits>
Lanes shift(Lanes sets) {
    if constexpr (Bits > 0) {
        return sets << Bits;
    } else {
        return sets >> -Bits;
    }
}

/// The squares on which a step of so many files can land without having wrapped round the edge.
constexpr std::uint64_t landing_squares(int files) {
    const unsigned rank = files > 0 ? 0xffU << files : 0xffU >> -files;
    return (rank & 0xff) * std::uint64_t{0x0101010101010101};
}

template <int Files, int Ranks>
Lanes step(Lanes men) {
    return shift<8 * Ranks + Files>(men) & landing_squares(Files);
}

Lanes king_steps(Lanes kings) {
    const Lanes beside = step<1, 0>(kings) | step<-1, 0>(kings);
    return beside | (beside | kings) << 8 | (beside | kings) >> 8;
}

}  // namespace
}  // namespace korol
