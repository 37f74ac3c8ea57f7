#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

namespace korol {

/// A list of bounded length that never allocates. Unused slots stay uninitialised, so an empty one is free to make.
template <class Value, std::size_t Capacity>
class SmallList {
public:
    using value_type = Value;

    SmallList() {}  // NOLINT(modernize-use-equals-default): a defaulted one would let `{}` zero every slot.
    SmallList(const SmallList& other) { *this = other; }
    SmallList& operator=(const SmallList& other) {
        if (this == &other) return *this;
        size_ = other.size_;
        std::copy(other.begin(), other.end(), begin());
        return *this;
    }

    void push_back(const Value& value) {
        assert(size_ < Capacity);
        values_[size_++] = value;
    }
    void pop_back() {
        assert(size_ > 0);
        --size_;
    }
    void clear() { size_ = 0; }
    /// Removes one element in constant time, by moving the last into its place.
    void swap_remove(std::size_t index) { values_[index] = values_[--size_]; }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == Capacity; }
    [[nodiscard]] bool contains(const Value& value) const { return std::find(begin(), end(), value) != end(); }
    Value& operator[](std::size_t index) { return values_[index]; }
    const Value& operator[](std::size_t index) const { return values_[index]; }
    [[nodiscard]] const Value& back() const { return values_[size_ - 1]; }
    Value* begin() { return values_.data(); }
    Value* end() { return values_.data() + size_; }
    [[nodiscard]] const Value* begin() const { return values_.data(); }
    [[nodiscard]] const Value* end() const { return values_.data() + size_; }

private:
    std::size_t size_ = 0;
    std::array<Value, Capacity> values_;
};

}  // namespace korol
