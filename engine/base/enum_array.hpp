#pragma once

#include <array>
#include <cstddef>

namespace korol {

/// An array that only one enumeration can index.
template <class Key, class Value, std::size_t Size>
struct EnumArray {
    std::array<Value, Size> values;

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
    [[nodiscard]] constexpr auto begin() const { return values.begin(); }
    [[nodiscard]] constexpr auto end() const { return values.end(); }
    friend constexpr bool operator==(const EnumArray& a, const EnumArray& b) { return a.values == b.values; }
};

}  // namespace korol
