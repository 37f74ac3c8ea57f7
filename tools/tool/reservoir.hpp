#pragma once

#include <algorithm>
#include <vector>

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

    /// In the order in which they were offered.
    std::vector<Value> take() {
        std::ranges::sort(drawn_, {}, &Numbered::first);
        std::vector<Value> values;
        for (Numbered& each : drawn_) values.push_back(std::move(each.second));
        return values;
    }

private:
    using Numbered = std::pair<std::uint64_t, Value>;

    std::uint64_t size_, offered_ = 0;
    Rng rng_;
    std::vector<Numbered> drawn_;
};

}  // namespace korol::tool
