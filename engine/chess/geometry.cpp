#include "engine/chess/geometry.hpp"

namespace korol {
namespace {

struct Step {
    int files, ranks;
};

constexpr std::array<Step, 8> king_steps{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr std::array<Step, 8> knight_steps{{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

/// Repeats a step until the edge, or up to and including the first occupied square.
constexpr SquareSet walk(Square from, Step step, SquareSet occupied = {}) {
    std::uint64_t reached = 0;
    int file = file_of(from) + step.files;
    int rank = rank_of(from) + step.ranks;
    for (; file >= 0 && file < 8 && rank >= 0 && rank < 8; file += step.files, rank += step.ranks) {
        reached |= std::uint64_t{1} << (8 * rank + file);
        if ((reached & occupied.bits()) != 0) break;
    }
    return SquareSet{reached};
}

constexpr SquareSet walk_both_ways(Square from, Step step, SquareSet occupied = {}) {
    return walk(from, step, occupied) | walk(from, {-step.files, -step.ranks}, occupied);
}

constexpr void add_square(Geometry& tables, Square from) {
    for (const Step step : knight_steps) tables.knight[from] |= walk(from, step, SquareSet::all());
    for (const Step step : king_steps) {
        tables.king[from] |= walk(from, step, SquareSet::all());
        const SquareSet whole_ray = walk(from, step);
        for (const Square to : whole_ray) {
            tables.ray[from][to] = whole_ray;
            tables.between[from][to] = walk(from, step, SquareSet{to}) - to;
        }
    }
    tables.diagonal[from] = walk_both_ways(from, {1, 1});
    tables.antidiagonal[from] = walk_both_ways(from, {1, -1});
}

constexpr void add_line_pattern(Geometry& tables, std::uint64_t inner) {
    const SquareSet on_rank{inner << 1};
    SquareSet on_file;
    for (const Square square : on_rank) on_file |= square_at(0, file_of(square));

    for (int place = 0; place < 8; ++place) {
        const SquareSet across = walk_both_ways(square_at(place, 0), {1, 0}, on_rank);
        tables.along_every_rank[place][inner] = SquareSet{across.bits() * SquareSet::file(0).bits()};
        tables.along_a_file[place][detail::inner_ranks(on_file)] = walk_both_ways(square_at(0, place), {0, 1}, on_file);
    }
}

constexpr Geometry make_geometry() {
    Geometry tables{};
    for (const Square square : SquareSet::all()) add_square(tables, square);
    for (std::uint64_t inner = 0; inner < 64; ++inner) add_line_pattern(tables, inner);
    return tables;
}

}  // namespace

constinit const Geometry geometry = make_geometry();

}  // namespace korol
