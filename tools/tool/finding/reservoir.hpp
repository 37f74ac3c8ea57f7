#pragma once

#include <algorithm>
#include <deque>

#include "engine/base/rng.hpp"

namespace korol::tool {

/// Draws evenly from a stream of unknown length (Vitter's algorithm R).
template <class Value>
class Reservoir {
public:
    Reservoir(std::uint64_t size, std::uint64_t seed) : size_(size), rng_(seed) {}

    /// `make` is only called if the value is drawn.
    template <class Make>
    void offer(Make make) {
        const std::uint64_t number = offered_++;
        if (number < size_) {
            drawn_.emplace_back(number, make());
        } else if (const std::uint64_t place = rng_.next() % offered_; place < size_) {
            drawn_[place] = {number, make()};
        }
    }

    using Numbered = std::pair<std::uint64_t, Value>;

    /// In the order in which they were offered.
    std::deque<Numbered> take() {
        std::ranges::sort(drawn_, {}, &Numbered::first);
        return std::move(drawn_);
    }

private:
    std::uint64_t size_, offered_ = 0;
    Rng rng_;
    std::deque<Numbered> drawn_;
};

}  // namespace korol::tool
