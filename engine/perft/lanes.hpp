#pragma once

// Part of kernel.cpp: counting and attacks, where each lane is from a position of its own.

#include "engine/cpu/lanes.hpp"
#include "engine/perft/kernel_prelude.hpp"

namespace korol {
namespace {

Lanes without_lowest(Lanes sets) { return sets & (sets - 1); }

/// It must be below 2^16: few processors multiply whole lanes.
Lanes product(Lanes a, Lanes b) {
    using Quarters = std::uint16_t __attribute__((vector_size(sizeof(Lanes))));
    return reinterpret_cast<Lanes>(reinterpret_cast<Quarters>(a) * reinterpret_cast<Quarters>(b));
}

/// Adds up the sizes of at most 31 sets a lane. Without a vector population count it keeps one sum per byte.
class Tally {
public:
#if defined(KOROL_AVX512)
    void add(Lanes sets) { sums_ += reinterpret_cast<Lanes>(_mm512_popcnt_epi64(reinterpret_cast<__m512i>(sets))); }
    [[nodiscard]] Lanes totals() const { return sums_; }
#elif defined(KOROL_AVX2)
    void add(Lanes sets) { sums_ += count_nibbles(sets) + count_nibbles(sets >> 4); }
    [[nodiscard]] Lanes totals() const {
        return reinterpret_cast<Lanes>(_mm256_sad_epu8(reinterpret_cast<__m256i>(sums_), __m256i{}));
    }

    static Lanes count_nibbles(Lanes sets) {
        const __m256i bits_in =
            _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
        return reinterpret_cast<Lanes>(
            _mm256_shuffle_epi8(bits_in, reinterpret_cast<__m256i>(sets & 0x0f0f0f0f0f0f0f0f)));
    }
#else
    void add(Lanes sets) {
        sets -= (sets >> 1) & 0x5555555555555555;
        sets = (sets & 0x3333333333333333) + ((sets >> 2) & 0x3333333333333333);
        sums_ += (sets + (sets >> 4)) & 0x0f0f0f0f0f0f0f0f;
    }
    [[nodiscard]] Lanes totals() const {
        Lanes sums = (sums_ & 0x00ff00ff00ff00ff) + ((sums_ >> 8) & 0x00ff00ff00ff00ff);
        sums += sums >> 16;
        return (sums + (sums >> 32)) & 0xffff;
    }
#endif

private:
    Lanes sums_{};
};

Lanes sizes(Lanes sets) {
    Tally tally;
    tally.add(sets);
    return tally.totals();
}

/// What sliders attack in one direction, by a Kogge-Stone fill: three doublings cross the board.
template <int Files, int Ranks>
Lanes slide(Lanes men, Lanes empty) {
    constexpr int bits = 8 * Ranks + Files;
    Lanes open = empty & landing_squares(Files);
    if constexpr (bits == 1) {
        // Eastwards, the carry of an addition does the same in one go.
        open &= ~men;
        return ((step<1, 0>(men) + open) ^ open) & landing_squares(1);
    }
    men |= open & shift<bits>(men);
    open &= shift<bits>(open);
    men |= open & shift<2 * bits>(men);
    open &= shift<2 * bits>(open);
    men |= open & shift<4 * bits>(men);
    return step<Files, Ranks>(men);
}

template <int Files, int Ranks>
Lanes slide_both_ways(Lanes men, Lanes empty) {
    return slide<Files, Ranks>(men, empty) | slide<-Files, -Ranks>(men, empty);
}

/// Numbers the four lines through a square.
constexpr std::size_t line_of(int files, int ranks) { return files == 0 ? 0 : ranks == 0 ? 1 : files == ranks ? 2 : 3; }

Lanes knight_leaps(Lanes knights) {
    const Lanes one_file = step<1, 0>(knights) | step<-1, 0>(knights);
    const Lanes two_files = step<2, 0>(knights) | step<-2, 0>(knights);
    return one_file << 16 | one_file >> 16 | two_files << 8 | two_files >> 8;
}

}  // namespace
}  // namespace korol
