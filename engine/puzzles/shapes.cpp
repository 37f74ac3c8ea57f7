#include "engine/puzzles/shapes.hpp"

#include <algorithm>

#include "engine/chess/movegen.hpp"
#include "engine/tactics/alignment.hpp"
#include "engine/tactics/safety.hpp"

namespace korol::puzzles {
namespace {

using tactics::worth;

/// A move, on the board that it leaves.
struct Shape {
    const Position& before;
    Move move;
    Position next = before.after(move);
    const Board& board = next.board();
    SquareSet their_pieces = board.men(next.turn()) - board.men(Role::pawn);

    /// The pieces that this man would gladly take.
    [[nodiscard]] SquareSet prey_of(Square hunter) const {
        SquareSet prey;
        for (const Square target : board.attacks_from(hunter) & their_pieces) {
            if (worth(board, target) > worth(board, hunter) || tactics::is_loose(board, target)) prey |= target;
        }
        return prey;
    }
    [[nodiscard]] bool is_safe() const { return !tactics::is_en_prise(board, move.to()); }

    [[nodiscard]] bool takes_free_piece() const {
        const Board& old = before.board();
        return (old.men(next.turn()) - old.men(Role::pawn)).contains(move.to()) && tactics::is_loose(old, move.to());
    }

    [[nodiscard]] bool forks() const { return prey_of(move.to()).several() && is_safe(); }

    [[nodiscard]] bool pins() const {
        const SquareSet prey = prey_of(move.to());
        return prey.any() &&
               std::ranges::any_of(tactics::alignments(board, before.turn()), [&](tactics::Alignment line) {
                   return worth(board, line.back) > worth(board, line.front) && prey.contains(line.front);
               });
    }

    [[nodiscard]] bool skewers() const {
        return is_safe() &&
               std::ranges::any_of(tactics::alignments(board, before.turn()), [&](tactics::Alignment line) {
                   return line.slider == move.to() && their_pieces.contains(line.back) &&
                          worth(board, line.front) > worth(board, line.back);
               });
    }

    [[nodiscard]] bool discovers() const {
        for (const Square slider : board.attackers(before.turn(), move.from()) - move.to()) {
            if (prey_of(slider).meets(~before.board().attacks_from(slider))) return true;
        }
        return false;
    }

    [[nodiscard]] bool is_like(Theme theme) const {
        if (theme == Theme::free_piece) return takes_free_piece();
        if (theme == Theme::fork) return forks();
        if (theme == Theme::pin) return pins();
        return theme == Theme::skewer ? skewers() : discovers();
    }
};

}  // namespace

MoveList moves_shaped_like(Theme theme, const Position& position) {
    MoveList shaped;
    const Board& board = position.board();
    const SquareSet pieces = board.men(opposite(position.turn())) - board.men(Role::pawn);
    for (const Move move : legal_moves(position)) {
        const bool hits = attacks(board.piece_on(move.from()), move.to(), board.occupied() - move.from()).meets(pieces);
        if (!hits && theme != Theme::free_piece && theme != Theme::discovered_attack) continue;
        if (move.kind() == Move::Kind::plain && Shape{position, move}.is_like(theme)) shaped.push_back(move);
    }
    return shaped;
}

}  // namespace korol::puzzles
