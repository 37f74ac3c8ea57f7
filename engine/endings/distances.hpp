#pragma once

#include <array>

#include "engine/endings/symmetry.hpp"

namespace korol::endings {

/// A small number for each square. It is held in bit planes, so that all 64 are set or compared at once.
class Distances {
public:
    static constexpr int never = 63;

    explicit Distances(int everywhere = never) { set(SquareSet::all(), everywhere); }

    [[nodiscard]] int at(Square square) const {
        int distance = 0;
        for (int bit = 0; bit < bits; ++bit) distance |= int{planes_[bit].contains(square)} << bit;
        return distance;
    }

    void set(SquareSet squares, int distance) {
        for (int bit = 0; bit < bits; ++bit)
            planes_[bit] = (planes_[bit] - squares) | ((distance >> bit) % 2 != 0 ? squares : SquareSet{});
    }

    [[nodiscard]] SquareSet finite() const {
        SquareSet all_ones = SquareSet::all();
        for (const SquareSet plane : planes_) all_ones &= plane;
        return ~all_ones;
    }

    [[nodiscard]] SquareSet below(const Distances& other) const {
        SquareSet less;
        for (int bit = 0; bit < bits; ++bit)
            less = (other.planes_[bit] - planes_[bit]) | (less - (planes_[bit] - other.planes_[bit]));
        return less;
    }

    void lower_to(const Distances& other, SquareSet squares) { copy(other, squares & other.below(*this)); }
    void raise_to(const Distances& other, SquareSet squares) { copy(other, squares & below(other)); }

    /// `never` stays.
    [[nodiscard]] Distances plus_one() const {
        Distances sum = *this;
        SquareSet carry = finite();
        for (SquareSet& plane : sum.planes_) {
            plane ^= carry;
            carry -= plane;
        }
        return sum;
    }

    [[nodiscard]] Distances image(Symmetry symmetry) const {
        Distances moved = *this;
        for (SquareSet& plane : moved.planes_) plane = symmetry(plane);
        return moved;
    }

private:
    static constexpr int bits = 6;

    void copy(const Distances& other, SquareSet squares) {
        for (int bit = 0; bit < bits; ++bit) planes_[bit] = (planes_[bit] - squares) | (other.planes_[bit] & squares);
    }

    std::array<SquareSet, bits> planes_{};
};

}  // namespace korol::endings
