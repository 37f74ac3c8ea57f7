#pragma once

// Part of kernel.cpp: gathers positions from many parents, so that every lane is busy when their turn comes.

#include "engine/perft/lane_boards.hpp"

namespace korol {
namespace {

/// Stores the lanes in which a test holds something, side by side. It may write a whole register.
class LanePacker {
public:
#if defined(KOROL_AVX512)
    explicit LanePacker(Lanes test)
        : chosen_(_mm512_test_epi64_mask(reinterpret_cast<__m512i>(test), reinterpret_cast<__m512i>(test))) {}
    void store(Lanes lanes, std::uint64_t* first) const {
        _mm512_storeu_si512(first, _mm512_maskz_compress_epi64(chosen_, reinterpret_cast<__m512i>(lanes)));
    }
#elif defined(KOROL_AVX2)
    explicit LanePacker(Lanes test) : chosen_(_mm256_movemask_pd(reinterpret_cast<__m256d>(test != 0))) {}
    void store(Lanes lanes, std::uint64_t* first) const {
        const __m256i order = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(orders[chosen_].data()));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(first),
                            _mm256_permutevar8x32_epi32(reinterpret_cast<__m256i>(lanes), order));
    }

    /// For each choice of lanes, which half lanes go where.
    static constexpr auto orders = [] {
        std::array<std::array<int, 8>, 16> table{};
        for (int chosen = 0; chosen < 16; ++chosen) {
            for (int half = 0, place = 0; half < 8; ++half) {
                if ((chosen >> (half / 2) & 1) != 0) table[chosen][place++] = half;
            }
        }
        return table;
    }();
#else
    explicit LanePacker(Lanes test) {
        for (std::size_t lane = 0; lane < lane_count; ++lane) chosen_ |= unsigned{test[lane] != 0} << lane;
    }
    void store(Lanes lanes, std::uint64_t* first) const {
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            *first = lanes[lane];
            first += chosen_ >> lane & 1;
        }
    }
#endif

    [[nodiscard]] std::size_t size() const { return std::popcount(chosen_); }

private:
    unsigned chosen_ = 0;
};

class LaneQueue {
public:
    static constexpr std::size_t capacity = 96;

    /// Adds the positions of the lanes in which `chosen` holds something. Requires that it is not full.
    void push(const LaneBoards& boards, Lanes chosen) {
        const LanePacker packer{chosen};
        const std::size_t end = size_;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < lane_columns.size(); ++i) packer.store(boards.*lane_columns[i], &columns_[i][end]);
        size_ = end + packer.size();
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool is_full() const { return size_ >= capacity; }
    [[nodiscard]] bool fills_the_lanes() const { return size_ >= lane_count; }

    /// With empty boards, so that none is left over. Requires that it is not full.
    void pad() {
        const std::size_t end = size_;
        for (auto& column : columns_) std::fill_n(&column[end], lane_count, 0);
        size_ = (end + lane_count - 1) / lane_count * lane_count;
    }

    /// Requires that it `fills_the_lanes`.
    LaneBoards pop() { return at(size_ -= lane_count); }

    /// From this place on. Requires that they fill the lanes.
    [[nodiscard]] LaneBoards at(std::size_t first) const {
        LaneBoards boards;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < lane_columns.size(); ++i)
            std::memcpy(&(boards.*lane_columns[i]), &columns_[i][first], sizeof(Lanes));
        return boards;
    }

private:
    /// Uninitialised: clearing them would take longer than counting a small tree.
    alignas(64) std::array<std::array<std::uint64_t, capacity + lane_count>, lane_columns.size()> columns_;
    std::size_t size_ = 0;
};

}  // namespace
}  // namespace korol
