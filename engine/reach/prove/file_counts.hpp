#pragma once

#include <cstdint>

namespace korol {

/// A small count for each file, one to a byte, so that all eight are added or compared at once.
class FileCounts {
public:
    constexpr FileCounts() = default;

    static constexpr FileCounts one_on(int file) { return FileCounts{std::uint64_t{1} << (8 * file)}; }

    /// The files that a pawn enters on its way from one file to another.
    static constexpr FileCounts entered(int from, int to) {
        const auto below = [](int file) { return file == 8 ? ones : ones & (one_on(file).bytes_ - 1); };
        return FileCounts{from < to ? below(to + 1) - below(from + 1) : below(from) - below(to)};
    }

    [[nodiscard]] constexpr int sum() const { return static_cast<int>((bytes_ * ones) >> 56); }

    constexpr FileCounts& operator+=(FileCounts other) { return *this = FileCounts{bytes_ + other.bytes_}; }
    /// Adding a negative multiple takes away what was added before.
    constexpr FileCounts operator*(int times) const { return FileCounts{bytes_ * static_cast<std::uint64_t>(times)}; }

    friend constexpr FileCounts larger_of(FileCounts a, FileCounts b) {
        const std::uint64_t a_is_larger = ((((a.bytes_ | ones << 7) - b.bytes_) >> 7) & ones) * 0xff;
        return FileCounts{(a.bytes_ & a_is_larger) | (b.bytes_ & ~a_is_larger)};
    }

private:
    static constexpr std::uint64_t ones = 0x0101010101010101;

    constexpr explicit FileCounts(std::uint64_t bytes) : bytes_(bytes) {}

    std::uint64_t bytes_ = 0;
};

}  // namespace korol
