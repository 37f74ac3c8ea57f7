#include "tools/trainer/openings.hpp"

#include "engine/chess/material.hpp"
#include "engine/chess/movegen.hpp"

namespace korol::trainer {
namespace {

Position after_random_moves(Position position, int plies, Rng& rng) {
    for (; plies > 0 && has_legal_move(position); --plies) position.play(rng.pick(legal_moves(position)));
    return position;
}

void shuffle_back_rank(Board& board, Color side, Rng& rng) {
    using enum Role;
    std::array row{rook, knight, bishop, queen, king, bishop, knight, rook};
    const auto is_fischer_random = [&] {
        const SquareSet rooks = board.men(side, rook);
        return (board.men(side, bishop) & dark_squares).single() &&
               between(rooks.first(), rooks.last()).contains(board.king(side));
    };
    do {
        rng.shuffle(row);
        for (int file = 0; file < 8; ++file) board.replace(relative(side, square_at(file, 0)), {side, row[file]});
    } while (!is_fischer_random());
}

/// Each side has an order of its own.
Position shuffled_start(Rng& rng) {
    Diagram diagram = Diagram::start();
    for (const Color side : colors) shuffle_back_rank(diagram.board, side, rng);
    diagram.castling = diagram.board.men(Role::rook);
    return *Position::from(diagram);
}

void scatter_army(Board& board, Color side, int pieces, int pawns, Rng& rng) {
    using enum Role;
    constexpr std::array by_frequency{knight, knight, bishop, bishop, rook, rook, rook, queen};
    constexpr std::array pawn_ranks{1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6};
    const auto put = [&](Role role, SquareSet area) {
        const SquareSet free = area - board.occupied();
        if (free.empty()) return;
        auto square = free.begin();
        for (int skipped = rng.below(free.size()); skipped > 0; --skipped) ++square;
        board.put(*square, {side, role});
    };
    put(king, SquareSet::all());
    for (; pieces > 0; --pieces) put(rng.pick(by_frequency), SquareSet::all());
    for (; pawns > 0; --pawns) put(pawn, SquareSet::rank(side, rng.pick(pawn_ranks)));
}

/// Games seldom reach the endings of unlike pieces, in which a count of the material misleads most.
Position random_ending(Rng& rng) {
    const int pieces = rng.below(3);
    const int pawns = rng.below(5);
    const int largest_lead = rng.one_in(8) ? 10 : 3;
    while (true) {
        Diagram diagram;
        for (const Color side : colors) {
            const int more_pieces = int{rng.one_in(4)};
            scatter_army(diagram.board, side, pieces + more_pieces, std::max(0, pawns + rng.between(-1, 2)), rng);
        }
        const auto position = Position::from(diagram);
        if (position && std::abs(material_lead(diagram.board, Color::white)) <= largest_lead) return *position;
    }
}

}  // namespace

Position random_opening(Rng& rng) {
    const int percentile = rng.below(100);
    if (percentile < 25) return random_ending(rng);
    const bool is_shuffled = percentile < 35;
    const Position start = is_shuffled ? shuffled_start(rng) : Position::start();
    const int plies = is_shuffled ? rng.between(0, 3) : rng.between(4, 9);
    return after_random_moves(start, plies, rng);
}

}  // namespace korol::trainer
