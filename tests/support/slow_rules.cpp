#include "tests/support/slow_rules.hpp"

#include "protocol/text/names.hpp"

namespace korol::test {
namespace {

int sign(int number) { return int{number > 0} - int{number < 0}; }

bool is_attacked(const Board& board, Square target, Color by) {
    return std::any_of(board.men(by).begin(), SquareSet::end(),
                       [&](Square from) { return slowly_attacks(board, from, target); });
}

bool may_castle(Board board, Color us, Square king, Square rook) {
    const Square king_to = square_at(rook > king ? 6 : 2, rank_of(king));
    const Square rook_to = square_at(rook > king ? 5 : 3, rank_of(king));
    if (is_attacked(board, king, opposite(us))) return false;
    board.remove(king);
    board.remove(rook);
    for (Square on = std::min(rook, rook_to); on <= std::max(rook, rook_to); on = on + 1) {
        if (board.at(on)) return false;
    }
    for (Square on = std::min(king, king_to); on <= std::max(king, king_to); on = on + 1) {
        if (board.at(on) || is_attacked(board, on, opposite(us))) return false;
    }
    return true;
}

bool has_the_shape(const Diagram& diagram, Square from, Square to) {
    const Board& board = diagram.board;
    if (board.role_on(from) != Role::pawn) return slowly_attacks(board, from, to);
    if (slowly_attacks(board, from, to)) return board.at(to) || diagram.en_passant == to;
    const int step = forward_step(diagram.turn);
    const bool may_leap = relative_rank(diagram.turn, from) == 1 && !board.at(from + step);
    return !board.at(to) && (index(to) == index(from) + step || (may_leap && index(to) == index(from) + 2 * step));
}

}  // namespace

bool slowly_attacks(const Board& board, Square from, Square to) {
    const auto [side, role] = board.piece_on(from);
    const int files = file_of(to) - file_of(from);
    const int ranks = rank_of(to) - rank_of(from);
    if (from == to) return false;
    if (role == Role::pawn) return std::abs(files) == 1 && ranks == (side == Color::white ? 1 : -1);
    if (role == Role::knight) return std::abs(files * ranks) == 2;
    if (role == Role::king) return std::abs(files) <= 1 && std::abs(ranks) <= 1;

    const bool straight = role != Role::bishop && (files == 0 || ranks == 0);
    const bool diagonal = role != Role::rook && std::abs(files) == std::abs(ranks);
    if (!straight && !diagonal) return false;
    const int step = sign(files) + 8 * sign(ranks);
    for (Square on = from + step; on != to; on = on + step) {
        if (board.at(on)) return false;
    }
    return true;
}

std::set<std::string> slow_moves(const Diagram& diagram) {
    const Board& board = diagram.board;
    const Color us = diagram.turn;
    std::set<std::string> moves;
    for (const Square from : board.men(us)) {
        for (const Square to : SquareSet::all()) {
            const std::string text = std::string{name(from)}.append(name(to));
            const bool castles = from == board.king(us) && (diagram.castling & board.men(us)).contains(to);
            if (castles && may_castle(board, us, from, to)) moves.insert(text);
            if (board.men(us).contains(to) || !has_the_shape(diagram, from, to)) continue;

            const bool pawn = board.role_on(from) == Role::pawn;
            Board after = board;
            after.relocate(from, to);
            if (pawn && diagram.en_passant == to) after.remove(to - forward_step(us));
            if (is_attacked(after, after.king(us), opposite(us))) continue;
            if (pawn && relative_rank(us, to) == 7) {
                moves.insert({text + "q", text + "r", text + "b", text + "n"});
            } else {
                moves.insert(text);
            }
        }
    }
    return moves;
}

}  // namespace korol::test
