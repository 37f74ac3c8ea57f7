#include "engine/puzzles/rook_endings.hpp"

#include "engine/chess/movegen.hpp"

namespace korol::puzzles {
namespace {

/// A man that falls off the board or on another is left out, and the diagram is then of no use.
class Setter {
public:
    explicit Setter(Rng& rng) : files_flipped_(rng.one_in(2) ? 7 : 0) {}

    void put(Color side, Role role, int file, int rank) {
        if (file < 0 || file > 7) return;
        const Square square = square_at(file ^ files_flipped_, rank);
        if (!diagram.board.at(square)) diagram.board.put(square, {side, role});
    }

    Diagram diagram;

private:
    int files_flipped_;
};

bool is_quiet(const Position& position) {
    const MoveList noisy = noisy_moves(position);
    const Board& board = position.board();
    return !position.in_check() && noisy.empty() &&
           !board.attacked_by(opposite(position.turn())).meets(board.men(position.turn(), Role::rook));
}

Square pawn_of(const Position& position) { return position.board().men(Role::pawn).first(); }

}  // namespace

Diagram draw_lucena(Level level, Rng& rng) {
    using enum Color;
    Setter setter{rng};
    const int file = rng.between(1, 4);
    const int rank = level < 2 ? 6 : 5;
    const int gap = level == 0 ? 3 : rng.between(2, 3);
    setter.put(white, Role::pawn, file, rank);
    setter.put(white, Role::king, file, rank + 1);
    setter.put(white, Role::rook, level == 1 ? rng.between(file + 1, 7) : file + gap - 1, 0);
    setter.put(black, Role::king, file + gap, rng.between(6, 7));
    setter.put(black, Role::rook, file - 1, rng.between(1, 2));
    return setter.diagram;
}

Diagram draw_philidor(Level level, Rng& rng) {
    using enum Color;
    Setter setter{rng};
    const int file = rng.between(2, 3);
    const int rank = level == 0 ? 3 : rng.between(3, 4);
    const int king_file = file + rng.between(-1, 1);
    const int rook_file = rng.between(0, 7);
    setter.put(black, Role::pawn, file, rank);
    setter.put(black, Role::king, king_file, level == 0 && king_file == file ? 4 : 3);
    setter.put(black, Role::rook, rng.between(0, 7), 1);
    setter.put(white, Role::king, level < 2 ? file : file + rng.between(-1, 1), 0);
    setter.put(white, Role::rook, rook_file, level == 0 ? 2 : rng.between(3, 7));
    return setter.diagram;
}

bool is_lucena(const Position& position) {
    const Color side = position.turn();
    const Square pawn = pawn_of(position);
    return position.board().color_on(pawn) == side && relative_rank(side, pawn) >= 5 &&
           SquareSet{pawn}.beside().several() && position.king(side) == pawn + forward_step(side) &&
           gap(file_of(position.king(opposite(side))), file_of(pawn)) >= 2 && is_quiet(position);
}

bool is_philidor(const Position& position) {
    const Color attacker = opposite(position.turn());
    const Square pawn = pawn_of(position);
    const Square king = position.king(position.turn());
    return position.board().color_on(pawn) == attacker && relative_rank(attacker, pawn) <= 4 &&
           relative_rank(attacker, king) >= 6 && gap(file_of(king), file_of(pawn)) <= 1 && is_quiet(position);
}

}  // namespace korol::puzzles
