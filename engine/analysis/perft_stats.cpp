#include "engine/analysis/perft_stats.hpp"

#include <mutex>

#include "engine/base/parallel.hpp"
#include "engine/chess/castling.hpp"
#include "engine/chess/movegen.hpp"

namespace korol {
namespace {

void count_check(const Position& before, Move move, PerftStats& stats) {
    const Position after = before.after(move);
    if (!after.in_check()) return;
    ++stats.checks;
    const Square arrival = move.is_castling() ? Castling::of(move).rook_target() : move.to();
    if (!has_legal_move(after)) {
        ++stats.mates;
    } else if (after.checkers().several()) {
        ++stats.double_checks;
    } else if (!after.checkers().contains(arrival)) {
        ++stats.discovered_checks;
    }
}

void count_last_ply(const Position& position, PerftStats& stats) {
    const Board& board = position.board();
    const Color them = opposite(position.turn());
    const ByRole<SquareSet> checking = check_squares(board, them);
    SquareSet in_line;
    for (const Square slider : board.sliders_aimed_at(position.turn(), board.king(them)))
        in_line |= between(slider, board.king(them));

    for (const Move move : legal_moves(position)) {
        ++stats.nodes;
        stats.captures += int{position.is_capture(move)};
        stats.en_passant += int{move.is_en_passant()};
        stats.castles += int{move.is_castling()};
        stats.promotions += int{move.is_promotion()};
        // Only a move that could check is played.
        if (move.kind() != Move::Kind::plain || in_line.contains(move.from()) ||
            checking[board.role_on(move.from())].contains(move.to()))
            count_check(position, move, stats);
    }
}

void count_tree(const Position& position, int depth, PerftStats& stats) {
    if (depth == 1) return count_last_ply(position, stats);
    for (const Move move : legal_moves(position)) count_tree(position.after(move), depth - 1, stats);
}

}  // namespace

PerftStats perft_stats(const Position& position, int depth, int threads) {
    PerftStats total;
    if (depth == 1) count_last_ply(position, total);
    const MoveList moves = depth == 1 ? MoveList{} : legal_moves(position);
    std::mutex adding;
    for_each_index(moves.size(), threads, [&](std::size_t i) {
        PerftStats part;
        count_tree(position.after(moves[i]), depth - 1, part);
        const std::scoped_lock lock{adding};
        for (const auto count : {&PerftStats::nodes, &PerftStats::captures, &PerftStats::en_passant,
                                 &PerftStats::castles, &PerftStats::promotions, &PerftStats::checks,
                                 &PerftStats::discovered_checks, &PerftStats::double_checks, &PerftStats::mates})
            total.*count += part.*count;
    });
    return total;
}

}  // namespace korol
