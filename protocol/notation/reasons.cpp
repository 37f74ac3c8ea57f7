#include "protocol/notation/reasons.hpp"

#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/rules.hpp"

namespace korol {
namespace {

Message step_clause(const Board& board, Square to, const Reason& reason) {
    switch (reason.why) {
        case Why::own_piece: return say::own_man_there(board.role_on(to));
        case Why::attacked: return say::square_attacked(men_on(board, reason.by));
        case Why::protected_man: return say::man_protected(men_on(board, reason.by), board.role_on(to));
        case Why::attacked_through_king: return say::attacked_through_king(men_on(board, reason.by));
        default: return say::touches_enemy_king(reason.by);
    }
}

}  // namespace

Message how_it_moves(Role role) {
    constexpr ByRole<const Phrase<>*> rules{&say::how_a_pawn_moves, &say::how_a_knight_moves, &say::how_a_bishop_moves,
                                            &say::how_a_rook_moves, &say::how_a_queen_moves,  &say::how_a_king_moves};
    return *rules[role];
}

Message why_not(const Board& board, const StepVerdict& verdict) {
    Messages clauses;
    for (const Reason& reason : verdict.reasons) clauses.push_back(step_clause(board, verdict.to, reason));
    return say::all_of(std::move(clauses));
}

Message why_not(const Board& board, const CastlingVerdict& verdict) {
    if (!verdict.castling) return say::castling_right_lost;

    Messages clauses;
    SquareSet blockers;
    for (const Reason& reason : verdict.reasons) {
        if (reason.why == Why::path_blocked) blockers |= reason.by;
        if (reason.why == Why::in_check) clauses.push_back(say::castling_in_check(men_on(board, reason.by)));
        if (reason.why != Why::path_attacked) continue;
        const bool lands = reason.square == verdict.castling->king_target();
        const auto& attacked = lands ? say::castling_target_attacked : say::castling_path_attacked;
        clauses.push_back(attacked(men_on(board, reason.by), *reason.square));
    }
    if (blockers.any()) clauses.insert(clauses.begin(), say::castling_blocked(men_on(board, blockers)));
    return say::all_of(std::move(clauses));
}

Message why_not(const Position& position, const Objection& objection) {
    using enum Objection::Kind;
    const Board& board = position.board();
    const Color us = position.turn();
    const auto [kind, from, to, by] = objection;
    switch (kind) {
        case no_man: return say::no_man_on(from);
        case other_side: return say::other_sides_man(man_on(board, from), board.color_on(from), us);
        case wrong_shape: return say::cannot_reach(man_on(board, from), to, how_it_moves(board.role_on(from)));
        case nothing_to_take: return say::nothing_to_take(to);
        case blocked: return say::way_blocked(men_on(board, by), from);
        case own_piece: return say::own_man_on(us, board.role_on(to), to);
        case unsafe_for_king: return say::king_may_not_go(to, why_not(board, judge_step(position, us, to)));
        case pinned: return say::pinned_to_king(man_on(board, from), men_on(board, by));
        case leaves_check: return say::still_in_check(men_on(board, by));
        case exposes_king: break;
    }
    return say::en_passant_exposes_king(men_on(board, by));
}

Message why_unplayable(const Diagram& diagram) {
    const auto [kings, checkers] = *find_defects(diagram);
    if (checkers.meets(diagram.board.men(Role::king))) return say::kings_touch;
    if (checkers.any())
        return say::in_check_out_of_turn(opposite(diagram.turn), men_on(diagram.board, checkers), diagram.turn);

    Messages clauses;
    for (const Color side : colors) {
        if (kings[side] == 0) clauses.push_back(say::has_no_king(side));
        if (kings[side] > 1) clauses.push_back(say::has_kings(side, kings[side]));
    }
    return say::each_of(std::move(clauses));
}

}  // namespace korol
