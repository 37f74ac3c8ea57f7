#pragma once

#include <cstdint>
#include <cstring>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace korol {

/// Sixteen bytes that are looked at all at once. An answer has a bit for each, the lowest for the first.
class ByteBlock {
public:
    static constexpr std::size_t size = 16;

    /// Requires so many bytes.
    explicit ByteBlock(const void* first) { std::memcpy(&bytes_, first, size); }

    [[nodiscard]] unsigned among(auto... characters) const {
        return top_bits(((bytes_ == static_cast<std::int8_t>(characters)) | ...));
    }
    /// Requires ASCII.
    [[nodiscard]] unsigned within(char lowest, char highest) const {
        // Moved to the top of the signed numbers, the range takes one comparison.
        using Unsigned = std::uint8_t __attribute__((vector_size(size)));
        const Unsigned moved = reinterpret_cast<Unsigned>(bytes_) + static_cast<std::uint8_t>(127 - highest);
        return top_bits(reinterpret_cast<Bytes>(moved) > static_cast<std::int8_t>(126 - (highest - lowest)));
    }
    [[nodiscard]] unsigned with_bit(int bit) const {
        return top_bits((bytes_ & static_cast<std::int8_t>(1 << bit)) != 0);
    }

private:
    using Bytes = std::int8_t __attribute__((vector_size(size)));

    static unsigned top_bits(Bytes bytes) {
#if defined(__SSE2__)
        return _mm_movemask_epi8(reinterpret_cast<__m128i>(bytes));
#else
        unsigned bits = 0;
        for (std::size_t i = 0; i < size; ++i) bits |= unsigned{bytes[i] < 0} << i;
        return bits;
#endif
    }

    Bytes bytes_;
};

}  // namespace korol
