#include "engine/puzzles/method.hpp"

#include "engine/tactics/safety.hpp"

namespace korol::puzzles {
namespace {

int steps_along_lines(Square one, Square other) {
    return gap(file_of(one), file_of(other)) + gap(rank_of(one), rank_of(other));
}

bool has_piece_en_prise(const Board& board, Color side) {
    for (const Square piece : board.men(side) - board.men(Role::pawn) - board.king(side)) {
        if (tactics::is_en_prise(board, piece)) return true;
    }
    return false;
}

/// For a move of a rook, where each side has one and there is one pawn.
std::optional<MethodStep> step_of_rook(const Position& position, Move move) {
    using enum MethodStep;
    const Color side = position.turn();
    const Square pawn = position.board().men(Role::pawn).first();
    const int pawn_rank = relative_rank(side, pawn);
    const int from = relative_rank(side, move.from());
    const int to = relative_rank(side, move.to());
    if (position.board().color_on(pawn) == side) {
        if (position.in_check()) return builds_bridge;
        return pawn_rank == 6 && to == 3 && from != 3 ? std::optional{prepares_bridge} : std::nullopt;
    }
    if (position.in_check()) return std::nullopt;
    if (pawn_rank > 2) return to == 2 ? std::optional{holds_third_rank} : std::nullopt;
    return to >= 6 && from < 6 ? std::optional{goes_behind} : std::nullopt;
}

}  // namespace

SquareSet box_of(const Position& position, Color side) {
    const Board& board = position.board();
    const Square king = position.king(side);
    if (board.men(side).several() || board.men(Role::pawn).any() || board.checkers(side).any()) return {};
    const SquareSet enemies = board.men(opposite(side));
    SquareSet open = ~enemies;
    for (const Square enemy : enemies) open -= attacks(board.piece_on(enemy), enemy, enemies);
    SquareSet box{king};
    for (SquareSet old; box != old;) {
        old = box;
        for (const Square square : old) box |= king_attacks(square) & open;
    }
    return box;
}

MethodStep step_of(const Position& position, Move move) {
    using enum MethodStep;
    const Board& board = position.board();
    const Color side = position.turn();
    const Color enemy = opposite(side);
    const Position next = position.after(move);
    const Role mover = board.role_on(move.from());
    if (move.is_promotion()) return promotes;
    if (position.is_capture(move)) return captures;

    const int box = box_of(position, enemy).size();
    const int new_box = box_of(next, enemy).size();
    if (box > 0 && has_piece_en_prise(board, side)) return saves_piece;
    if (mover != Role::king && new_box > 0 && new_box < box) return shrinks_box;
    const bool is_rook_ending = board.men(Role::rook).size() == 2 && board.men(Role::pawn).single();
    if (const auto step = is_rook_ending && mover == Role::rook ? step_of_rook(position, move) : std::nullopt)
        return *step;
    if (position.in_check()) return leaves_check;
    if (next.in_check()) return checks;
    if (board.men(side).single())
        return board.men(enemy, Role::pawn).ahead(enemy).contains(move.to()) ? blocks_pawn : other;

    const Square goal = board.king(enemy);
    const bool nears = distance(move.to(), goal) < distance(move.from(), goal) ||
                       steps_along_lines(move.to(), goal) < steps_along_lines(move.from(), goal);
    if (mover == Role::king && nears && board.men(side, Role::pawn).empty() && !is_rook_ending) return nears_with_king;
    return box > 0 && new_box <= box ? waits : other;
}

}  // namespace korol::puzzles
