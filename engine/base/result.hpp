#pragma once

#include <cassert>
#include <utility>
#include <variant>

namespace korol {

/// A value, or the reason that there is none.
template <class Value, class Failure>
class [[nodiscard]] Expected {
public:
    Expected(Value value) : state_(std::in_place_index<0>, std::move(value)) {}
    Expected(Failure failure) : state_(std::in_place_index<1>, std::move(failure)) {}

    explicit operator bool() const { return state_.index() == 0; }
    Value& operator*() { return std::get<0>(state_); }
    const Value& operator*() const { return std::get<0>(state_); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    [[nodiscard]] const Failure& error() const { return std::get<1>(state_); }

private:
    std::variant<Value, Failure> state_;
};

}  // namespace korol
