#include "engine/analysis/king_moves.hpp"

namespace korol {

namespace {

void judge_step(const Position& position, Color side, SquareSet checkers, StepVerdict& verdict) {
    const Board& board = position.board();
    const Square to = verdict.to;
    const auto blame = [&](Why why, SquareSet men) {
        if (men.any()) verdict.reasons.push_back({why, men});
    };

    blame(Why::own_piece, board.men(side) & to);
    if (!verdict.legal()) return;

    const Square their_king = position.king(opposite(side));
    const SquareSet direct = board.attackers(opposite(side), to);
    blame(board.occupied().contains(to) ? Why::protected_man : Why::attacked, direct - their_king);
    // A king cannot hide in its own shadow, so look again with it lifted off the board.
    if (checkers.any()) {
        blame(Why::attacked_through_king,
              board.attackers(opposite(side), to, board.occupied() - position.king(side)) - direct);
    }
    blame(Why::enemy_king, direct & their_king);
}

}  // namespace

StepVerdict judge_step(const Position& position, Color side, Square to) {
    StepVerdict verdict{.to = to};
    judge_step(position, side, position.board().checkers(side), verdict);
    return verdict;
}

CastlingVerdict judge_castling(const Position& position, Color side, Wing wing) {
    const Board& board = position.board();
    const Square king = position.king(side);
    CastlingVerdict verdict{.wing = wing};
    const SquareSet rook = position.castling_rooks(side) & wing_squares(king, wing);
    if (rook.empty()) {
        verdict.reasons.push_back({Why::no_right});
        return verdict;
    }

    const Castling castling{king, rook.first()};
    verdict.castling = castling;
    for (const Square square : castling.clearance() & board.occupied()) {
        verdict.reasons.push_back({Why::path_blocked, SquareSet{square}, square});
    }
    const SquareSet checkers = board.checkers(side);
    if (checkers.any()) verdict.reasons.push_back({Why::in_check, checkers});
    for (const Square square : castling.king_path()) {
        const SquareSet attackers =
            castling.attackers_on_path(board, square) - (square == king ? checkers : SquareSet{});
        if (attackers.any()) verdict.reasons.push_back({Why::path_attacked, attackers, square});
    }
    verdict.harmless_attacks =
        ((castling.clearance() | rook) - castling.king_path()) & board.attacked_by(opposite(side));
    return verdict;
}

[[gnu::flatten]] KingMoves judge_king_moves(const Position& position, Color side) {
    KingMoves result{
        .side = side,
        .king = position.king(side),
        .checkers = side == position.turn() ? position.checkers() : SquareSet{},
        .castlings = {judge_castling(position, side, Wing::king), judge_castling(position, side, Wing::queen)}};
    bool can_step = false;
    for (const Square turned : king_attacks(result.king).transposed()) {
        StepVerdict step{.to = square_at(rank_of(turned), file_of(turned))};
        judge_step(position, side, result.checkers, step);
        can_step |= step.legal();
        result.steps.push_back(step);
    }
    // Mostly that spares the listing of all moves.
    result.status = can_step && result.checkers.empty() ? Status::normal : status_of(position, side);
    return result;
}

bool looks_possible(const Board& board, Color side, const CastlingVerdict& verdict) {
    return verdict.castling || rooks_at_home(board, side).contains(Castling::standard(side, verdict.wing).rook);
}

}  // namespace korol
