#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace korol {

/// Scrambles the bits of a number, one to one (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// Random numbers that are the same on every platform, which the standard distributions are not.
/// Draw only once per expression: compilers evaluate operands in different orders.
class Rng {
public:
    /// Each `stream` of a seed is a sequence of its own.
    constexpr explicit Rng(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(scramble(scramble(seed + step) ^ stream)) {}

    constexpr std::uint64_t next() { return scramble(state_ += step); }
    constexpr int below(int bound) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }
    constexpr int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
    constexpr bool one_in(int times) { return below(times) == 0; }

    template <class Range>
    auto pick(const Range& range) {
        return *std::next(std::begin(range), below(static_cast<int>(std::size(range))));
    }

    template <class Range>
    void shuffle(Range& range) {
        const auto first = std::begin(range);
        for (int left = static_cast<int>(std::size(range)); left > 1; --left) {
            std::swap(first[left - 1], first[below(left)]);
        }
    }

private:
    static constexpr std::uint64_t step = 0x9e3779b97f4a7c15;
    std::uint64_t state_;
};

}  // namespace korol
