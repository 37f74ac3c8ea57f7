#pragma once

#include "engine/chess/material.hpp"
#include "engine/query/pattern.hpp"
#include "engine/query/sequence.hpp"

namespace korol {

struct CountRange {
    int lowest, highest;

    /// Zero inside it.
    [[nodiscard]] int distance_to(int count) const { return gap(count, std::clamp(count, lowest, highest)); }
};

/// So many of each man at least, and so many at most.
struct MaterialRange {
    /// Stands for no limit.
    static constexpr int any_number = 64;

    Material fewest, most = fewest;

    [[nodiscard]] bool is_exact() const { return fewest == most; }
    [[nodiscard]] CountRange men() const { return {count_men(fewest), count_men(most)}; }
    [[nodiscard]] bool holds(const Board& board) const;
};

/// One position, as far as it is given. The counters never count.
struct WantedPosition {
    /// Each includes those before it.
    enum class Detail : std::uint8_t { board, turn, castling, en_passant };

    /// Its en passant square must allow a capture.
    Diagram diagram;
    Detail detail = Detail::en_passant;

    [[nodiscard]] bool is(const Diagram& other) const { return other.board == diagram.board && has_rest_of(other); }
    /// False only if no moves lead to it from there.
    [[nodiscard]] bool may_follow(const Diagram& earlier) const;

private:
    [[nodiscard]] bool has_rest_of(const Diagram& other) const;
};

/// Which men there are, where they stand and how they move on: the part of a query that tells White from Black.
struct Outline {
    std::optional<MaterialRange> material;
    Pattern pattern;
    std::optional<WantedPosition> position;
    Sequence moves;

    [[nodiscard]] bool empty() const { return !material && pattern.empty() && !needs_games(); }
    /// Whether it can only be found, and not made up.
    [[nodiscard]] bool needs_games() const { return position || !moves.empty(); }
    /// The quick part of the test. `next` are the moves of the game from there.
    [[nodiscard]] bool may_fit(const Board& board, std::span<const Move> next) const {
        return pattern.holds(board) && (!position || position->diagram.board == board) && moves.may_open(next) &&
               (!material || material->holds(board));
    }
    [[nodiscard]] bool fits(const Diagram& diagram, std::span<const Move> next) const {
        return may_fit(diagram.board, next) && (!position || position->is(diagram)) && moves.opens(next, diagram);
    }
};

/// The outline, and then the same with the colours swapped and the board turned over.
std::vector<Outline> for_either_side(const Outline& outline);

/// What fits both, unless their material rules that out. Requires that the first needs no games.
std::optional<Outline> intersection(const Outline& one, Outline other);

}  // namespace korol
