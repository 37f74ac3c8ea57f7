#pragma once

#include "engine/search/tree/kernel_prelude.hpp"

namespace korol {
namespace {

/// Scored moves, to be taken out from the best down. Each is one number with its score on top, so that choosing is a
/// maximum over vectors, and has no branch to mispredict.
class Candidates {
public:
    struct Scored {
        Move move;
        int score;
    };

    void clear() {
        size_ = left_ = 0;
        last_ = 0;
    }
    /// Requires a score that fits in 16 bits.
    void add(Move move, int score) {
        assert(std::in_range<std::int16_t>(score) && size_ < max_moves);
        packed_[size_++] = static_cast<std::uint32_t>(score + score_offset) << 16 | std::bit_cast<std::uint16_t>(move);
    }
    /// For after the last `add`.
    void close() {
        left_ = size_;
        std::fill_n(packed_.begin() + size_, block, 0);
    }

    [[nodiscard]] bool empty() const { return left_ == 0; }

    Scored take_best() {
        // Less the last one taken, those that are left wrap round to above all that are gone.
        std::uint32_t best = 0;
        if (size_ <= few) {
            for (unsigned i = 0; i < few; ++i) best = std::max(best, packed_[i] - last_);
        } else {
            const unsigned padded = (size_ + block - 1) / block * block;
            for (unsigned i = 0; i < padded; ++i) best = std::max(best, packed_[i] - last_);
        }
        last_ += best;
        --left_;
        return {std::bit_cast<Move>(static_cast<std::uint16_t>(last_)), static_cast<int>(last_ >> 16) - score_offset};
    }

private:
    static constexpr unsigned block = 2 * KOROL_LANES;
    /// Most lists of captures are no longer.
    static constexpr unsigned few = 4;
    static constexpr int score_offset = 1 << 15;

    unsigned size_ = 0, left_ = 0;
    std::uint32_t last_ = 0;
    std::array<std::uint32_t, max_moves + block> packed_;
};

}  // namespace
}  // namespace korol
