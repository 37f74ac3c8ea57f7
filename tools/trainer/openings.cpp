#include "tools/trainer/openings.hpp"

#include "engine/chess/movegen.hpp"
#include "tools/trainer/sample.hpp"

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

void put_at_random(Board& board, Piece piece, SquareSet area, Rng& rng) {
    const SquareSet free = area - board.occupied();
    if (free.any()) board.put(*std::next(free.begin(), rng.below(free.size())), piece);
}

/// The king comes on top of so many.
void scatter_pieces(Board& board, Color side, int pieces, Rng& rng) {
    using enum Role;
    constexpr std::array by_frequency{knight, knight, bishop, bishop, rook, rook, rook, queen};
    put_at_random(board, {side, king}, SquareSet::all(), rng);
    for (; pieces > 0; --pieces) put_at_random(board, {side, rng.pick(by_frequency)}, SquareSet::all(), rng);
}

void scatter_pawns(Board& board, Color side, int pawns, Rng& rng) {
    constexpr std::array ranks{1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6};
    for (; pawns > 0; --pawns) put_at_random(board, {side, Role::pawn}, SquareSet::rank(side, rng.pick(ranks)), rng);
}

/// Games seldom reach the endings of unlike pieces, in which a count of the material misleads most.
Position random_ending(Rng& rng) {
    const int pieces = rng.below(3);
    const int pawns = rng.below(5);
    const int largest_lead = rng.one_in(8) ? 10 : 3;
    while (true) {
        Diagram diagram;
        for (const Color side : colors) {
            scatter_pieces(diagram.board, side, pieces + int{rng.one_in(4)}, rng);
            scatter_pawns(diagram.board, side, pawns + rng.between(-1, 2), rng);
        }
        const auto position = Position::from(diagram);
        if (position && std::abs(material_lead(diagram.board, Color::white)) <= largest_lead) return *position;
    }
}

/// As in games, most pawns face an enemy pawn or stand near another, and few are doubled.
SquareSet likely_pawn_squares(const Board& board, Color side, Rng& rng) {
    const SquareSet pawns = board.men(Role::pawn);
    const auto files_of = [](SquareSet men) { return men | men.ahead(Color::white) | men.ahead(Color::black); };
    const SquareSet open = ~back_ranks - files_of(pawns & board.men(side)).only_if(!rng.one_in(8));
    const SquareSet unpassed = (pawns - board.men(side)).ahead(opposite(side));
    const SquareSet blocking = (pawns - board.men(side)).forward(opposite(side));
    const SquareSet near = files_of(pawns.beside()) - SquareSet::rank(side, 6) - SquareSet::rank(side, 5);
    const SquareSet home = SquareSet::rank(side, rng.between(1, 4));
    const SquareSet wanted =
        rng.pick(std::array{blocking, unpassed, unpassed, unpassed.beside(), near, near, home, open});
    const SquareSet likely = (open & wanted) - board.occupied();
    return likely.any() ? likely : open & home;
}

}  // namespace

Position random_few_men(Rng& rng) {
    const int men = rng.pick(std::array{6, 7, 7, 8, 8, 9, 9, 9, 10, 10, 10, 10});
    const int largest_lead = rng.pick(std::array{1, 1, 1, 1, 2, 2, 3, 3, 5, 7, 100});
    const int pieces = std::min(men - 2, rng.pick(std::array{0, 1, 2, 2, 2, 2, 2, 3, 3, 4, 4, 5}));
    while (true) {
        Diagram diagram;
        Board& board = diagram.board;
        for (int pawn = 2 + pieces; pawn < men; ++pawn) {
            const Color side = rng.pick(colors);
            put_at_random(board, {side, Role::pawn}, likely_pawn_squares(board, side, rng), rng);
        }
        int white_pieces = 0;
        for (int piece = 0; piece < pieces; ++piece) white_pieces += int{rng.one_in(2)};
        scatter_pieces(board, Color::white, white_pieces, rng);
        scatter_pieces(board, Color::black, pieces - white_pieces, rng);
        const auto position = Position::from(diagram);
        if (position && std::abs(material_lead(board, Color::white)) <= largest_lead && is_calm(*position))
            return *position;
    }
}

Position random_placement(const Material& material, Rng& rng) {
    while (true) {
        Diagram diagram{.turn = rng.pick(colors)};
        for (const Color side : colors) {
            for (const Role role : roles) {
                const SquareSet area = role == Role::pawn ? ~back_ranks : SquareSet::all();
                for (int man = 0; man < material[side][role]; ++man)
                    put_at_random(diagram.board, {side, role}, area, rng);
            }
        }
        if (const auto position = Position::from(diagram)) return *position;
    }
}

Position random_opening(Rng& rng) {
    const int percentile = rng.below(100);
    if (percentile < 25) return random_ending(rng);
    const bool is_shuffled = percentile < 35;
    const Position start = is_shuffled ? shuffled_start(rng) : Position::start();
    const int plies = is_shuffled ? rng.between(0, 3) : rng.between(4, 9);
    return after_random_moves(start, plies, rng);
}

}  // namespace korol::trainer
